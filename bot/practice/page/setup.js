// What the server made of the URL.
const setup = JSON.parse(document.getElementById("setup").textContent);

export const { options, look, fonts, alphabet, visit } = setup;
export const accepted = setup.accepted.split(" ");
export const answers = setup.answers.split(" ");
