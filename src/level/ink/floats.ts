// In ink a float stays a float. inkjs takes any whole number for an integer, so that (3 * 1.0) / 2 is 1.
import {
  FloatValue,
  IntValue,
  JsonSerialisation,
  NativeFunctionCall,
  SimpleJson,
  StoryException,
} from './inkjs.ts';

/** Ink's floats have 32 bits, which is this many digits. With more, 3 * 1.05 would print as 3.1500000000000004. */
const DIGITS = 7;
const SAVED_FLOAT = /^-?\d[\d.e+-]*f$/;

/** Changes inkjs's arithmetic and its saved states, for every story. Call it once. */
export function keepFloats(): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its `this` below
  const { CallType } = NativeFunctionCall.prototype;
  NativeFunctionCall.prototype.CallType = function (operands) {
    const result = CallType.call(this, operands);
    const isNumber = result instanceof IntValue || result instanceof FloatValue;
    if (result === null || (isNumber && !Number.isFinite(result.value)))
      throw new StoryException(`${operands.join(` ${this.name} `)} gives no number`);
    return isNumber && operands.length === 2 && operands[0] instanceof FloatValue
      ? new FloatValue(Number(result.value!.toPrecision(DIGITS)))
      : result;
  };

  SimpleJson.Writer.prototype.WriteFloat = function (value) {
    this.Write(Number.isInteger(value) ? `${value}f` : value);
  };
  const read = JsonSerialisation.JTokenToRuntimeObject.bind(JsonSerialisation);
  JsonSerialisation.JTokenToRuntimeObject = (token: unknown) =>
    typeof token === 'string' && SAVED_FLOAT.test(token) ? new FloatValue(parseFloat(token)) : read(token);
}
