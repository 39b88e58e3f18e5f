/// <reference types="vite/client" />

/** A file, gzipped, in base 64. */
declare module "*?gzip" {
  const packed: string;
  export default packed;
}

/** HTML whose `$…$` has been typeset as MathML. */
declare module "*?maths" {
  const html: string;
  export default html;
}
