package platforms

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestInSQLASCII(t *testing.T) {
	t.Parallel()
	asOwner(t, pgtest.NewEncoded(t, "SQL_ASCII"), cyrillic()).mainFlows()
}

// WIN1251 takes nearly any bytes, and EUC_JP refuses most that are UTF-8.
func TestACharacterThatDoesNotFitNamesItsLine(t *testing.T) {
	t.Parallel()
	for _, encoding := range []string{"WIN1251", "EUC_JP"} {
		t.Run(encoding, func(t *testing.T) {
			t.Parallel()
			s := asOwner(t, pgtest.NewEncoded(t, encoding), cyrillic())
			s.run("migrate")
			s.sync(lineA+lineB, "")
			s.write("한.csv", header+lineA+"bü,한,,,,,,\n"+lineC)
			s.write("key.csv", header+lineA+"한,,,,,,,\n")
			for _, options := range []string{"--compare auto", "--compare server", "--dry-run", "--commit-every 1"} {
				s.exits(1, "sync dépot.thé 한.csv --mode upsert "+options, `한.csv:3: .*`+encoding+`.*"한"`)
			}
			s.run("runs "+s.lastRun(), `한.csv:3: .*"한"`)
			s.exits(1, "sync dépot.thé key.csv --mode mirror", `key.csv:3: .*`+encoding)
			s.want("TABLE dépot.thé", rowA, rowB)

			s.rows("DELETE FROM dépot.thé WHERE clé = 'aé'")
			s.exits(3, "sync dépot.thé 한.csv --mode mirror --rejects 불량.csv")
			s.want("TABLE dépot.thé", rowA, rowB, rowC)
			s.matches("the rejects", s.contents(s.path("불량.csv")), "bü,한", `field ""libellé"": ""한""`)

			s.write("inbox/한.csv", "numéro,siré,désignation,somme\nné1,é1,Éclair,1\nné2,é2,한,2\n")
			s.exits(1, "run relevés", `한.csv:3: .*`+encoding)
			s.want("TABLE société")
		})
	}
}

// Only SQL_ASCII can hold such bytes.
func TestBytesThatAreNotUTF8(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.NewEncoded(t, "SQL_ASCII"), latin())
	s.run("migrate")
	s.rows(`INSERT INTO dépot.thé (clé, libellé) VALUES ('cé', E'Caf\xe9')`)
	s.exits(3, "process", "dead letter of épuré: .*invalid byte sequence")
	s.exits(1, "export dépot.thé -o out.jsonl", `invalid byte sequence`)
	s.sync(lineC, "--mode mirror", "1 updated")
	s.want("TABLE dépot.thé", rowC)
	s.run("revert " + s.lastRun())
	s.want("SELECT convert_to(libellé, 'SQL_ASCII') FROM dépot.thé", `\x436166e9`)
}
