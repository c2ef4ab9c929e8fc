package pgtext

import (
	"bytes"
	"cmp"
	"slices"
)

// maxJSONDepth is far below what a server's stack allows, and bounds how often sorting copies a byte.
const maxJSONDepth = 64

// respellJSON keeps the text as it is. Whatever is valid jsonb is valid json.
func respellJSON(dst, text []byte) ([]byte, bool) {
	out, ok := respellJSONB(dst, text)
	if !ok {
		return dst, false
	}
	return append(out[:len(dst)], text...), true
}

// respellJSONB writes a version byte and then the text that Postgres prints.
func respellJSONB(dst, text []byte) ([]byte, bool) {
	const version = 1
	out, rest := appendJSONValue(append(dst, version), text, maxJSONDepth)
	if out == nil || len(skipJSONSpace(rest)) > 0 {
		return dst, false
	}
	return out, true
}

// appendJSONValue respells the value that starts text, and returns what follows it. Like the functions that it
// calls, it returns a nil out to decline.
func appendJSONValue(dst, text []byte, depthLeft int) (out, rest []byte) {
	text = skipJSONSpace(text)
	if len(text) == 0 || depthLeft == 0 {
		return nil, nil
	}
	switch text[0] {
	case '"':
		return appendJSONString(dst, text)
	case '{':
		return appendJSONObject(dst, text, depthLeft-1)
	case '[':
		return appendJSONArray(dst, text, depthLeft-1)
	case 't':
		return appendJSONWord(dst, text, "true")
	case 'f':
		return appendJSONWord(dst, text, "false")
	case 'n':
		return appendJSONWord(dst, text, "null")
	}
	return appendJSONNumber(dst, text)
}

func skipJSONSpace(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' && (text[0] == ' ' || text[0] == '\n' || text[0] == '\t' || text[0] == '\r') {
		text = text[1:]
	}
	return text
}

// nextJSONToken returns the first byte that is not a space, or zero at the end, and what follows it.
func nextJSONToken(text []byte) (token byte, rest []byte) {
	if text = skipJSONSpace(text); len(text) == 0 {
		return 0, nil
	}
	return text[0], text[1:]
}

func appendJSONWord(dst, text []byte, word string) (out, rest []byte) {
	if len(text) < len(word) || string(text[:len(word)]) != word {
		return nil, nil
	}
	return append(dst, word...), text[len(word):]
}

func appendJSONNumber(dst, text []byte) (out, rest []byte) {
	var d decimal
	rest, ok := d.scan(text)
	hasBarePoint := d.fraction != nil && len(d.fraction) == 0
	if !ok || text[0] == '+' || len(d.whole) == 0 || len(d.whole) > 1 && d.whole[0] == '0' || hasBarePoint ||
		d.digits() > maxNumericDigits {
		return nil, nil
	}
	if written := text[:len(text)-len(rest)]; len(written) <= d.digits()+1 && !d.negative {
		return append(dst, written...), rest // no exponent and no minus zero: Postgres prints it as it is
	}
	return d.appendText(dst), rest
}

func appendJSONArray(dst, text []byte, depthLeft int) (out, rest []byte) {
	dst = append(dst, '[')
	out, rest = dst, text[1:]
	if token, after := nextJSONToken(rest); token == ']' {
		return append(out, ']'), after
	}
	for {
		if out, rest = appendJSONValue(out, rest, depthLeft); out == nil {
			return nil, nil
		}
		var token byte
		switch token, rest = nextJSONToken(rest); token {
		case ',':
			out = append(out, ',', ' ')
		case ']':
			return append(out, ']'), rest
		default:
			return nil, nil
		}
	}
}

// jsonMember locates `"key": value, ` in the output.
type jsonMember struct{ start, keyEnd, end uint32 }

func appendJSONObject(dst, text []byte, depthLeft int) (out, rest []byte) {
	dst = append(dst, '{')
	out, rest = dst, text[1:]
	if token, after := nextJSONToken(rest); token == '}' {
		return append(out, '}'), after
	}
	members := make([]jsonMember, 0, 16)
	for token := byte(','); token != '}'; token, rest = nextJSONToken(rest) {
		member := jsonMember{start: uint32(len(out))}
		if rest = skipJSONSpace(rest); token != ',' || len(rest) == 0 || rest[0] != '"' {
			return nil, nil
		}
		if out, rest = appendJSONString(out, rest); out == nil {
			return nil, nil
		}
		member.keyEnd = uint32(len(out))
		// Keys sort by their bare text, which differs from the output where that has an escape.
		if token, rest = nextJSONToken(rest); token != ':' || slices.Contains(out[member.start:], '\\') {
			return nil, nil
		}
		if out, rest = appendJSONValue(append(out, ':', ' '), rest, depthLeft); out == nil {
			return nil, nil
		}
		out = append(out, ',', ' ')
		member.end = uint32(len(out))
		members = append(members, member)
	}
	out = sortJSONMembers(out, members)
	return append(out[:len(out)-len(", ")], '}'), rest
}

// sortJSONMembers puts the members that end out into jsonb's order, short keys first. Of equal keys the last wins.
func sortJSONMembers(out []byte, members []jsonMember) []byte {
	compare := func(a, b jsonMember) int {
		if order := cmp.Compare(a.keyEnd-a.start, b.keyEnd-b.start); order != 0 {
			return order
		}
		return bytes.Compare(out[a.start:a.keyEnd], out[b.start:b.keyEnd])
	}
	inOrder := 1
	for inOrder < len(members) && compare(members[inOrder-1], members[inOrder]) < 0 {
		inOrder++
	}
	if inOrder == len(members) {
		return out
	}
	start, end := members[0].start, len(out)
	slices.SortStableFunc(members, compare)
	for i, member := range members {
		if i == len(members)-1 || compare(member, members[i+1]) != 0 {
			out = append(out, out[member.start:member.end]...)
		}
	}
	return append(out[:start], out[end:]...)
}
