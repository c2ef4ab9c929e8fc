package clean

import "bytes"

// appendMoney cleans the amount as any number, and leaves its sign and currency symbol for Postgres. Postgres skips
// its locale's group separator wherever that stands, and so would read 1,5 as 15.
func (c *Column) appendMoney(dst []byte, value cell) ([]byte, error) {
	const digits = "0123456789"
	text := value.text
	start, end := bytes.IndexAny(text, digits), bytes.LastIndexAny(text, digits)+1
	if start < 0 {
		return append(dst, text...), nil
	}
	if start > 0 && (text[start-1] == '.' || text[start-1] == ',') {
		start--
	}
	before, after := text[:start], text[end:]
	if value.typed && (len(after) > 0 || len(before) > 0 && string(before) != "-") {
		return append(dst, text...), nil // Postgres's own output
	}
	value.text = text[start:end]
	n, ok, err := c.readNumber(value)
	if err != nil {
		return dst, err
	}
	if !ok || n.exponent != nil {
		return dst, unfitf(text, "is not an amount of money; write it like 1234.50")
	}
	if dst = n.appendWhole(append(dst, before...)); len(n.fraction) > 0 {
		dst = append(append(dst, c.moneyMark), n.fraction...)
	}
	return append(dst, after...), nil
}
