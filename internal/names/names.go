// Package names matches the names that people type to the names that exist.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold drops what people vary freely in a name: case, spacing and word separators. Post Code and post_code fold
// alike; price and price% do not.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("_-.", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFC.String(name))
}

// Match returns the indexes of the candidates that name may mean: the exact ones, else those that fold alike.
func Match(name string, candidates []string) []int {
	if exact := indexes(candidates, func(candidate string) bool { return candidate == name }); exact != nil {
		return exact
	}
	folded := Fold(name)
	return indexes(candidates, func(candidate string) bool { return Fold(candidate) == folded })
}

func indexes(candidates []string, matches func(string) bool) (found []int) {
	for i, candidate := range candidates {
		if matches(candidate) {
			found = append(found, i)
		}
	}
	return found
}

// Suggest returns `; did you mean "x"?` for the candidate nearest to word, or nothing where there are none.
func Suggest[S ~string](word S, candidates []S) string {
	if len(candidates) == 0 {
		return ""
	}
	const longestCompared = 100 // the distance is quadratic, and a header can be any length
	target := Fold(string(word[:min(len(word), longestCompared)]))
	distance := func(candidate S) int { return levenshtein.ComputeDistance(target, Fold(string(candidate))) }
	nearest := slices.MinFunc(candidates, func(a, b S) int { return distance(a) - distance(b) })
	return fmt.Sprintf("; did you mean %q?", string(nearest))
}
