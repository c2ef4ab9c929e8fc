package load

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var zoneSQL = sql.Fixed("load/zone")

// askZoneFrom is the size of source that repays asking the server for a zone's offsets.
const askZoneFrom = 1 << 20

// sourceZone is what the client needs to read the source's times that have no offset. Where it is nil, the server
// reads them.
func (t *task) sourceZone(ctx context.Context) (zone pgtext.Zone, err error) {
	if pgtext.IsUTC(cmp.Or(t.Load.Timezone, t.timeZone())) {
		return pgtext.UTC(), nil
	}
	isSmall := t.Source == nil || t.Source.Size() > 0 && t.Source.Size() < askZoneFrom
	if isSmall || !slices.ContainsFunc(t.Plan.Slots, func(slot *rules.Slot) bool { return slot.Type.Client.HasZone() }) {
		return nil, nil
	}
	err = t.inSourceZone(ctx, func() error {
		rows, _ := t.tx.Query(ctx, zoneSQL.String())
		zone, err = pgx.CollectRows(rows, pgx.RowToStructByPos[pgtext.Era])
		return err
	})
	return zone, err
}

func (t *task) timeZone() string { return t.tx.Conn().PgConn().ParameterStatus("TimeZone") }

// inSourceZone has the server read the source's values in the load's time zone. Nothing else may run in it: the load's
// where, its rules and the table's defaults mean the database's own. It needs a savepoint, to undo a failure.
func (t *task) inSourceZone(ctx context.Context, read func() error) error {
	if t.Load.Timezone == "" {
		return read()
	}
	ownZone := t.timeZone()
	if err := t.setTimeZone(ctx, t.Load.Timezone); err != nil {
		return err
	}
	if err := read(); err != nil {
		return err
	}
	_, err := t.exec(ctx, "SET LOCAL TimeZone = "+sql.Literal(ownZone))
	return err
}

func (t *task) setTimeZone(ctx context.Context, zone string) error {
	setting := sql.Literal(zone)
	// As a zone's name, Postgres would take +03:00 to lie west of Greenwich.
	if offset := regexp.MustCompile(`^(?:UTC|GMT)?([+-]\d\d?):?(\d\d)?$`).FindStringSubmatch(zone); offset != nil {
		setting = fmt.Sprintf("INTERVAL '%s:%s' HOUR TO MINUTE", offset[1], cmp.Or(offset[2], "00"))
	}
	_, err := t.exec(ctx, "SET LOCAL TIME ZONE "+setting)
	if pg.Code(err) == pg.InvalidParameterValue {
		return spec.Usagef("timezone %q is not known; name one such as Europe/Paris, or an offset such as +03:00", zone)
	}
	return err
}
