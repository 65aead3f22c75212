declare module 'virtual:ocr-files' {
  const files: {
    folder: string;
    /** Tesseract's code for each product language that this build can read. */
    languages: Partial<Record<string, string>>;
  };
  export default files;
}
