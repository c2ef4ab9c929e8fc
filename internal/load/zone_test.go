package load

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestClientReadsLocalTimesAsTheServerDoes(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	// Among them: half-hour changes, a skipped day, a week of summer time, and changes at odd minutes.
	for _, name := range []string{"Europe/Berlin", "Australia/Lord_Howe", "Pacific/Apia", "America/Boa_Vista", "Africa/Casablanca",
		"Africa/Monrovia", "America/St_Johns", "Antarctica/Troll", "Asia/Tokyo"} {
		err := pg.RolledBack(t.Context(), db.Pool, func(tx pgx.Tx) error {
			if _, err := tx.Exec(t.Context(), "SELECT set_config('TimeZone', $1, true)", name); err != nil {
				return err
			}
			rows, _ := tx.Query(t.Context(), zoneSQL.String())
			zone, err := pgx.CollectRows(rows, pgx.RowToStructByPos[pgtext.Era])
			if err != nil {
				return err
			}
			texts, ours := acceptedTimes(zone)
			if len(texts) < 4000 {
				return fmt.Errorf("only %d times were accepted", len(texts))
			}
			var wrong []string
			err = tx.QueryRow(t.Context(), `SELECT ARRAY(SELECT text FROM unnest($1::text[], $2::int8[]) u (text, ours)
				WHERE timestamptz_send(text::timestamptz) <> int8send(ours))`, texts, ours).Scan(&wrong)
			if len(wrong) > 0 {
				return fmt.Errorf("misread %d times, such as %s", len(wrong), wrong[0])
			}
			return err
		})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// acceptedTimes tries every fourth day, and the hours on either side of each era's ends.
func acceptedTimes(zone pgtext.Zone) (texts []string, values []int64) {
	respell := pgtext.Respeller(pgtext.Type{OID: pgtype.TimestamptzOID, Typmod: -1}, zone)
	try := func(local time.Time) {
		text := local.Format(time.DateTime)
		if out, ok := respell(nil, []byte(text)); ok {
			texts, values = append(texts, text), append(values, int64(binary.BigEndian.Uint64(out)))
		}
	}
	for day := time.Date(1965, 1, 1, 12, 0, 0, 0, time.UTC); day.Year() < 2065; day = day.AddDate(0, 0, 4) {
		try(day)
	}
	for _, era := range zone {
		for _, end := range []int64{era.From, era.Until - 1e6} {
			for minutes := -120; minutes <= 120; minutes += 30 {
				try(time.Date(2000, 1, 1, 0, minutes, int(end/1e6), 0, time.UTC))
			}
		}
	}
	return texts, values
}

func TestLocalTimesAreFiltered(t *testing.T) {
	t.Parallel()
	const rows = 12_000
	db, pad := pgtest.New(t), strings.Repeat("x", 80)
	db.Exec(`CREATE TABLE t (id int PRIMARY KEY, at timestamptz, pad text)`)
	db.Exec(`INSERT INTO t SELECT i, (date '1990-01-01' + i + time '12:00') AT TIME ZONE 'Europe/Oslo', $1 FROM generate_series(1, $2::int) i`, pad, rows)
	// The first 02:30 of that night. The file's means the second.
	db.Exec(`INSERT INTO t VALUES (0, '2026-10-25 02:30+02', '')`)
	var file strings.Builder
	file.WriteString("id,at,pad\n0,2026-10-25 02:30,\"\"\n")
	for i := 1; i <= rows; i++ {
		file.WriteString(strconv.Itoa(i) + "," + time.Date(1990, 1, 1+i, 12, 0, 0, 0, time.UTC).Format(time.DateTime) + "," + pad + "\n")
	}
	load := spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, file.String()), Reading: spec.Reading{Timezone: "Europe/Oslo"}}
	if counts, staged := stagedBy(t, db, load, 1<<40); counts != "~1 =12000" || staged != 1 {
		t.Errorf("got %q with %d lines staged", counts, staged)
	}
	sameRows(t, "the repeated hour", []string{"t"}, db.Rows(`SELECT at = '2026-10-25 02:30+01' FROM t WHERE id = 0`))
}
