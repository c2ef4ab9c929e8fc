package pgtext

import (
	"encoding/binary"
	"math"
)

// arrayRespeller handles one-dimensional arrays. Their binary form names the element type, and Type does not know
// the OID of a domain.
func arrayRespeller(t Type, zone Zone) Respell {
	// These two have elements, but are written with spaces and start at zero.
	const int2vectorOID, oidvectorOID = 22, 30
	if t.Elem == nil || t.Category != Array || t.Elem.Domain || t.Elem.Elem != nil ||
		t.OID == int2vectorOID || t.OID == oidvectorOID {
		return nil
	}
	elem := *t.Elem
	elem.Typmod = max(elem.Typmod, t.Typmod)
	respell := Respeller(elem, zone)
	if respell == nil {
		return nil
	}
	return func(dst, text []byte) ([]byte, bool) {
		if len(text) < 2 || text[0] != '{' || text[len(text)-1] != '}' {
			return dst, false
		}
		out, ok := appendArray(dst, text[1:len(text)-1], elem.OID, respell)
		if !ok {
			return dst, false
		}
		return out, true
	}
}

// appendArray respells the list that stood between an array's braces.
func appendArray(dst, list []byte, elemOID uint32, respell Respell) ([]byte, bool) {
	header := len(dst)
	dst = binary.BigEndian.AppendUint64(dst, 0) // no dimensions and no NULL, so far
	dst = binary.BigEndian.AppendUint32(dst, elemOID)
	if len(list) == 0 {
		return dst, true
	}
	dst = binary.BigEndian.AppendUint64(dst, 1) // the length, to be filled in, and the lower bound
	dimensions, hasNull, length := header, header+4, header+12
	for count := uint32(1); ; count++ {
		element, rest, ok := cutElement(list)
		switch {
		case !ok:
			return nil, false
		case spells(element, "null"):
			binary.BigEndian.PutUint32(dst[hasNull:], 1)
			dst = binary.BigEndian.AppendUint32(dst, math.MaxUint32)
		default:
			if dst, ok = appendElement(dst, element, respell); !ok {
				return nil, false
			}
		}
		if len(rest) == 0 {
			binary.BigEndian.PutUint32(dst[dimensions:], 1)
			binary.BigEndian.PutUint32(dst[length:], count)
			return dst, true
		}
		list = rest[1:]
	}
}

// cutElement returns the first element, with its quotes, and the list from the comma after it.
func cutElement(list []byte) (element, rest []byte, ok bool) {
	list = skipSpaces(list)
	end := 0
	if len(list) > 0 && list[0] == '"' {
		for end = 1; end < len(list) && list[end] != '"'; end++ {
			if list[end] == '\\' {
				end++
			}
		}
		if end >= len(list) {
			return nil, nil, false
		}
		rest = skipSpaces(list[end+1:])
		return list[:end+1], rest, len(rest) == 0 || rest[0] == ','
	}
	for ; end < len(list) && list[end] != ','; end++ {
		if c := list[end]; c < ' ' || c == '"' || c == '\\' || c == '{' || c == '}' {
			return nil, nil, false
		}
	}
	rest = list[end:]
	for end > 0 && list[end-1] == ' ' {
		end--
	}
	return list[:end], rest, end > 0
}

func skipSpaces(text []byte) []byte {
	for len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	return text
}

// appendElement writes an element's length and value.
func appendElement(dst, element []byte, respell Respell) ([]byte, bool) {
	dst = binary.BigEndian.AppendUint32(dst, 0)
	start := len(dst)
	isQuoted := element[0] == '"'
	if isQuoted { // the end of dst is the scratch space for the bare text
		for i := 1; i < len(element)-1; i++ {
			if element[i] == '\\' {
				i++
			}
			dst = append(dst, element[i])
		}
		element = dst[start:]
	}
	dst, ok := respell(dst, element)
	if isQuoted {
		dst = append(dst[:start], dst[start+len(element):]...)
	}
	binary.BigEndian.PutUint32(dst[start-4:], uint32(len(dst)-start))
	return dst, ok
}
