/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const menu = (id) => /** @type {HTMLSelectElement} */ (element(id));
