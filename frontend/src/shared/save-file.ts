export function saveFile(name: string, type: string, text: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([text], { type })),
    download: name,
  });
  link.click();
  // Safari asks the reader first, and reads the address afterwards.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
