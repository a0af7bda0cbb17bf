export { fetchAllLateCode, LateCode } from './LateCode';
