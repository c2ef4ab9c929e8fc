package pgtext

// CopyNull is how COPY's text format spells NULL.
const CopyNull = `\N`

// copyEscapes has the letter that follows the backslash, for each byte that COPY's text format cannot take bare.
var copyEscapes = [256]byte{'\\': '\\', '\t': 't', '\n': 'n', '\r': 'r'}

// AppendCopyText appends one value in COPY's text format.
func AppendCopyText(dst, value []byte) []byte {
	start := 0
	for i, c := range value {
		if letter := copyEscapes[c]; letter != 0 {
			dst = append(append(dst, value[start:i]...), '\\', letter)
			start = i + 1
		}
	}
	return append(dst, value[start:]...)
}
