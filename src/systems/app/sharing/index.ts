export { endVisitAtFault } from './visiting';
export { fetchSharing, offerSharing } from './offer';
