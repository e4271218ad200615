import { useEffect, useMemo } from 'preact/hooks';

/** An address for a file, for as long as it is shown. */
export function useObjectUrl(file: Blob | Uint8Array | undefined): string | undefined {
  const address = useMemo(
    () => file && URL.createObjectURL(file instanceof Blob ? file : new Blob([file.slice()])),
    [file],
  );
  useEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);
  return address;
}
