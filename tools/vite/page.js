// Until the game has started, nothing else can report a fault.
addEventListener(
  'error',
  ({ message, target }) => {
    const { src, href } = Object(target);
    const loading = document.querySelector('#loading');
    const cause = message ?? `${src ?? href} did not load.`;
    if (loading) loading.textContent = `The game could not start. ${cause}`;
  },
  true,
);
