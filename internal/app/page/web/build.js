// What the app was built as. Its builder replaces this file; under setcv serve there is no app.

/** @type {{cache: string, engine: string, bytes: number} | undefined} */
export const app = undefined;
