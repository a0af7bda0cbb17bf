export { PluginNames, pluginsOf } from './plugins';
