export { chase } from './chase';
export { findPath, type PathOptions } from './findPath';
