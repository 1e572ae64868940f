// Stands in for a part of @actions/core that Stopline never calls, and that would load a whole HTTP client in each run.
export const OidcClient = {
  getIDToken() {
    throw new Error('This bundle has no OIDC client. See scripts/bundle/webpack.js.');
  },
};
