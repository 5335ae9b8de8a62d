declare module "*.css";

/** The bundler copies the file and gives its URL. */
declare module "*.wasm" {
  const url: string;
  export default url;
}

/** A page of the manual, as HTML. */
declare module "*.md" {
  const html: string;
  export default html;
}
