package pgtext_test

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgtype"
	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// oracle asks the server what it would store and send, through the functions that COPY itself calls.
type oracle struct {
	db      *pgtest.DB
	typ     pgtext.Type
	respell pgtext.Respell
	zone    string
	call    string
}

func newOracle(t *testing.T, db *pgtest.DB, typeName, zone string) oracle {
	t.Helper()
	db.Exec(`DROP TABLE IF EXISTS probe; CREATE TABLE probe (value ` + typeName + `);
		CREATE OR REPLACE FUNCTION sent(call text, zone text, texts text[]) RETURNS SETOF text LANGUAGE plpgsql AS $$
		DECLARE one text; bytes bytea;
		BEGIN
			PERFORM set_config('TimeZone', zone, true), set_config('DateStyle', 'SQL, DMY', true);
			FOREACH one IN ARRAY texts LOOP
				BEGIN
					EXECUTE call INTO bytes USING one;
					RETURN NEXT encode(bytes, 'hex');
				EXCEPTION WHEN data_exception THEN RETURN NEXT SQLERRM;
				END;
			END LOOP;
		END $$`)
	facts := strings.Split(db.Value(`SELECT atttypid, atttypmod, typelem, typcategory,
			CASE typcategory WHEN 'R' THEN format('SELECT range_send($1::%s)', typname) ELSE format('SELECT %s(%s($1::cstring%s))',
				typsend, typinput, CASE pronargs WHEN 3 THEN format(', %s, %s', typelem, atttypmod) END) END
		FROM pg_attribute JOIN pg_type t ON t.oid = atttypid JOIN pg_proc p ON p.oid = typinput
		WHERE attrelid = 'probe'::regclass AND attnum = 1`), "|")
	number := func(text string) int { n, _ := strconv.Atoi(text); return n }
	typ := pgtext.Type{OID: uint32(number(facts[0])), Typmod: int32(number(facts[1])), Category: pgtext.Category(facts[3][0])}
	if typ.Category == pgtext.Array {
		typ.Elem = &pgtext.Type{OID: uint32(number(facts[2])), Typmod: -1}
	}
	var known pgtext.Zone
	if zone == "UTC" {
		known = pgtext.UTC()
	}
	return oracle{db: db, typ: typ, respell: pgtext.Respeller(typ, known), zone: zone, call: facts[4]}
}

// check fails unless the server agrees on every text that is accepted, and returns those that are declined.
func (o oracle) check(t *testing.T, texts []string) (declined []string) {
	t.Helper()
	const prefix = "kept"
	accepted, ours := []string{}, []string{}
	for _, text := range texts {
		out, ok := o.respell([]byte(prefix), []byte(text))
		value, keptPrefix := strings.CutPrefix(string(out), prefix)
		if !keptPrefix || !ok && value != "" {
			t.Fatalf("%q: dst became %q", text, out)
		}
		if ok {
			accepted, ours = append(accepted, text), append(ours, hex.EncodeToString([]byte(value)))
		} else {
			declined = append(declined, text)
		}
	}
	for i, want := range o.db.Rows(`SELECT sent($1, $2, $3::text[])`, o.call, o.zone, accepted) {
		if ours[i] != want {
			t.Fatalf("%q\n  ours %s\nserver %s", accepted[i], ours[i], want)
		}
	}
	return declined
}

func TestRespellAgreesWithTheServer(t *testing.T) {
	db := pgtest.New(t)
	for _, c := range spellings() {
		t.Run(c.typeName+" in "+c.zone(), func(t *testing.T) {
			if strings.Contains(c.typeName, "numeric(2,") && db.Value(`SELECT current_setting('server_version_num')::int < 150000`) == "t" {
				return // a scale outside 0..precision is new in Postgres 15
			}
			server := newOracle(t, db, c.typeName, c.zone())
			var common, damaged []string
			for seed := range 12 {
				common = append(common, rapid.SliceOfN(c.common, 25, 25).Example(seed)...)
				damaged = append(damaged, rapid.SliceOfN(damage(c.common), 150, 150).Example(seed)...)
			}
			if declined := server.check(t, append(common, c.accepts...)); len(declined) > 0 {
				t.Errorf("declined common spellings: %q", declined[:min(5, len(declined))])
			}
			server.check(t, damaged)
			for _, text := range c.declines {
				if _, ok := server.respell(nil, []byte(text)); ok {
					t.Errorf("accepted %q", text)
				}
			}
			checkNoAllocation(t, server.respell, common)
		})
	}
}

func checkNoAllocation(t *testing.T, respell pgtext.Respell, texts []string) {
	t.Helper()
	dst, text := make([]byte, 0, 1<<16), make([]byte, 0, 1<<16)
	allocations := testing.AllocsPerRun(2, func() {
		for _, one := range texts {
			respell(dst, append(text, one...))
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations for %d values", allocations, len(texts))
	}
}

// damage makes near misses, which is where a parser goes wrong.
func damage(valid *rapid.Generator[string]) *rapid.Generator[string] {
	pieces := rapid.SampledFrom(append(strings.Split("0123456789+-.eE:TZz ,{}[]()PMs\"\\/_xu\t\n\v\x01é", ""),
		"", "", "", "00", "99", "60", "24", "null", `\u0000`, `\ud83d`, `\ude00`))
	return rapid.Custom(func(t *rapid.T) string {
		text := []rune(valid.Draw(t, "valid"))
		for range rapid.IntRange(1, 2).Draw(t, "edits") {
			at := int(rapid.Uint32().Draw(t, "at")*2654435761>>8) % (len(text) + 1) // rapid favours small numbers
			end := min(len(text), at+rapid.IntRange(0, 1).Draw(t, "removed"))
			text = []rune(string(text[:at]) + pieces.Draw(t, "piece") + string(text[end:]))
		}
		return string(text)
	})
}

func TestRespellKnowsWhereMonthsEnd(t *testing.T) {
	var texts []string
	for year := 1896; year <= 2304; year++ {
		for day := 28; day <= 32; day++ {
			for _, month := range []int{2, year%12 + 1} {
				texts = append(texts, fmt.Sprintf("%d-%02d-%02d", year, month, day))
			}
		}
	}
	server := newOracle(t, pgtest.New(t), "date", "UTC")
	declined := server.check(t, texts)
	for i, answer := range server.db.Rows(`SELECT sent($1, 'UTC', $2::text[])`, server.call, declined) {
		if !strings.Contains(answer, "out of range") {
			t.Errorf("declined %s, which the server reads", declined[i])
		}
	}
}

func TestRespellerKnowsItsLimits(t *testing.T) {
	integer := pgtext.Type{OID: pgtype.Int2OID, Typmod: -1}
	for name, typ := range map[string]pgtext.Type{
		"interval(3)":       {OID: pgtype.IntervalOID, Typmod: 0x7fff0003},
		"enum":              {OID: 16500, Category: pgtext.Enum},
		"citext":            {OID: 16501, Category: pgtext.String},
		"name":              {OID: pgtype.NameOID, Category: pgtext.String},
		"int2vector":        {OID: 22, Category: pgtext.Array, Elem: &integer},
		"array of inet":     {OID: pgtype.InetArrayOID, Category: pgtext.Array, Elem: &pgtext.Type{OID: pgtype.InetOID}},
		"array of a domain": {OID: 16502, Category: pgtext.Array, Elem: &pgtext.Type{OID: pgtype.Int4OID, Domain: true}},
	} {
		if pgtext.Respeller(typ, pgtext.UTC()) != nil {
			t.Errorf("%s has a respeller", name)
		}
	}
}
