export type YamlPath = readonly PropertyKey[];

/** Whether the value at these keys is free text, in which any character may be meant. */
export type IsProse = (keys: YamlPath) => boolean;

export interface YamlSlip {
  readonly offset: number;
  readonly cause: string;
  /** The keys of a field. It is a slip only if that takes whole numbers. */
  readonly ifWhole?: YamlPath;
}
