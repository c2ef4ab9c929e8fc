package rules

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
)

// dictionary maps whole words and phrases to what replaces them.
type dictionary struct {
	replacements map[string][]byte
	// lengths has, by first token, the lengths of the terms that start with it, longest first.
	lengths map[string][]int
}

func newReplaceStep(ctx context.Context, tx pgx.Tx, table string) (textStep, error) {
	pairs, err := readDictionary(ctx, tx, table)
	if err != nil {
		return nil, err
	}
	d := dictionary{replacements: map[string][]byte{}, lengths: map[string][]int{}}
	for term, replacement := range pairs {
		d.replacements[term] = []byte(replacement)
		token, _ := firstToken([]byte(term))
		if lengths := d.lengths[string(token)]; !slices.Contains(lengths, len(term)) {
			lengths = append(lengths, len(term))
			slices.SortFunc(lengths, func(a, b int) int { return b - a })
			d.lengths[string(token)] = lengths
		}
	}
	return d.appendReplaced, nil
}

// readDictionary returns the table of a replace step: what replaces each term. A NULL there removes the term.
func readDictionary(ctx context.Context, tx pgx.Tx, table string) (map[string]string, error) {
	var name *string
	if err := tx.QueryRow(ctx, "SELECT to_regclass($1)::text", table).Scan(&name); err != nil {
		return nil, fmt.Errorf("replace: %s: %w", table, err)
	}
	if name == nil {
		return nil, spec.Usagef("replace: there is no table %s", table)
	}
	rows, err := tx.Query(ctx, "TABLE "+*name, pgx.QueryExecModeExec) // which gives every type as text
	if err != nil {
		return nil, fmt.Errorf("replace: %s: %w", table, err)
	}
	defer rows.Close()
	pairs := map[string]string{}
	for rows.Next() {
		values := rows.RawValues()
		if len(values) != 2 {
			return nil, spec.Usagef("replace: %s has %d columns; it needs two, a word and what replaces it, and may be a view", table, len(values))
		}
		term, replacement := string(values[0]), string(values[1])
		if other, repeated := pairs[term]; repeated && other != replacement {
			return nil, spec.Usagef("replace: %s replaces %q with both %q and %q", table, term, other, replacement)
		}
		if term != "" {
			pairs[term] = replacement
		}
	}
	return pairs, rows.Err()
}

// appendReplaced takes the longest term at each word, and never looks at what it has put in.
func (d dictionary) appendReplaced(dst, text []byte) []byte {
	for len(text) > 0 {
		token, _ := firstToken(text)
		length, replacement := d.longestTerm(token, text)
		if length == 0 {
			dst, text = append(dst, token...), text[len(token):]
			continue
		}
		text = text[length:]
		if len(replacement) == 0 && (len(dst) == 0 || bytes.HasSuffix(dst, []byte(" "))) {
			// A removed word takes one of its blanks along.
			if text = bytes.TrimPrefix(text, []byte(" ")); len(text) == 0 {
				dst = bytes.TrimSuffix(dst, []byte(" "))
			}
		}
		dst = appendApart(append(appendApart(dst, replacement), replacement...), text)
	}
	return dst
}

func (d dictionary) longestTerm(token, text []byte) (length int, replacement []byte) {
	for _, length := range d.lengths[string(token)] {
		if length > len(text) {
			continue
		}
		if replacement, ok := d.replacements[string(text[:length])]; ok && !wouldJoin(text[:length], text[length:]) {
			return length, replacement
		}
	}
	return 0, nil
}

// appendApart adds a blank where the term's own punctuation was all that parted two words, as in st.john.
func appendApart(dst, next []byte) []byte {
	if wouldJoin(dst, next) {
		return append(dst, ' ')
	}
	return dst
}

func wouldJoin(before, after []byte) bool {
	last, _ := utf8.DecodeLastRune(before)
	first, _ := utf8.DecodeRune(after)
	return isWordRune(last) && isWordRune(first)
}
