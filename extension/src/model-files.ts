export async function readModelFile(name: string): Promise<Uint8Array> {
  const response = await fetch(chrome.runtime.getURL(`models/${name}`));
  return new Uint8Array(await response.arrayBuffer());
}
