// A private link has its token after the #, which the browser sends to nobody. This hands it to the form.

function signIn() {
  const box = document.getElementById('token');
  const token = location.hash.slice(1);
  if (!(box instanceof HTMLInputElement) || !token) return;
  history.replaceState(null, '', location.pathname);
  box.value = token;
  box.form?.requestSubmit();
}

signIn();
addEventListener('hashchange', signIn);
