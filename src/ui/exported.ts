import { EXPORT_TAG, type ExportManifest } from '../save/export-manifest.ts';

/** Undefined unless this page was written by `long-odds export`. */
export function exportedAdventure(): ExportManifest | undefined {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="${EXPORT_TAG}"]`);
  return tag ? (JSON.parse(decodeURIComponent(tag.content)) as ExportManifest) : undefined;
}
