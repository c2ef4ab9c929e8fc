package pg

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// unfitAdvice shows the character that the database's encoding lacks, which the server gives only as bytes.
func unfitAdvice(err *pgconn.PgError) string {
	const untranslatableCharacter = "22P05"
	if err.Code != untranslatableCharacter {
		return ""
	}
	found := regexp.MustCompile(`((?:0x[0-9a-f]{2} ?)+)in encoding "UTF8"`).FindStringSubmatch(err.Message)
	if found == nil {
		return ""
	}
	character, _ := hex.DecodeString(strings.NewReplacer("0x", "", " ", "").Replace(found[1]))
	return fmt.Sprintf("The character is %q; replace it, or use a database in UTF8", character)
}
