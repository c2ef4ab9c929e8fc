// Package secret keeps passwords out of text that people and logs see.
package secret

import (
	"regexp"
	"sync"
)

var (
	// The password runs to the last @, as people paste passwords that have an unescaped one.
	inURL     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(://[^\s:/]*:)\S*@`) })
	inSetting = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(password\s*=\s*)('(\\.|[^'\\])*'|[^\s&"` + "`" + `]+)`)
	})
)

// Scrub replaces the passwords of any URLs and connection strings in text.
func Scrub(text string) string {
	return inSetting().ReplaceAllString(inURL().ReplaceAllString(text, "${1}xxxxx@"), "${1}xxxxx")
}
