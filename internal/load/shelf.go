package load

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/zeebo/xxh3"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// shelf is a delta in difflog_staging, where other connections and later runs can reach it.
//
// A load of a file that has the key resumes by comparing again, which finds just what is left and is never stale, so
// its shelf is unlogged. Any other could repeat a change that way. Its shelf is Durable, and a later run finishes it.
type shelf struct {
	*task
	// Rows is the delta in numbered chunks, and Chunks has the numbers of those not yet written.
	Rows, Chunks sql.Name
	Count        int64
	Durable      bool
	resumed      bool
}

var (
	shelveSQL       = sql.Named[*shelf]("load/shelve")
	leftOnShelfSQL  = sql.Named[*shelf]("load/left_on_shelf")
	staleShelvesSQL = sql.Fixed("load/stale_shelves")
)

// fill works out the task's changes and shelves them, or takes up those that an earlier run has left.
func (s *shelf) fill(ctx context.Context) error {
	if err := s.name(); err != nil {
		return err
	}
	var drops string
	var abandons bool
	if err := s.tx.QueryRow(ctx, staleShelvesSQL.String(), s.Table.OID, s.Rows.Name).Scan(&drops, &abandons); err != nil {
		return err
	}
	if abandons {
		s.Logger.Warn("an earlier load of " + s.Table.Label + " stopped part-way, and this one has another source or other options, " +
			"so it starts afresh; what that one committed stays")
	}
	if _, err := s.exec(ctx, drops); err != nil {
		return err
	}
	if err := s.tx.QueryRow(ctx, "SELECT to_regclass($1) IS NOT NULL", s.Rows.String()).Scan(&s.resumed); err != nil {
		return err
	}
	if s.resumed {
		return s.resume(ctx)
	}
	s.deliver = s.store
	if err := s.settle(ctx); err != nil {
		return err
	}
	return s.finish(ctx)
}

// name makes the shelf's name from all that decides its rows, so that only the same load finds it again.
func (s *shelf) name() error {
	load := s.Load
	load.From.Reader, load.From.Path, load.From.Headers, load.CommitEvery, load.LockTimeout = nil, "", nil, 0, 0
	load.MaxDelete, load.MaxUpdate, load.MaxRejects, load.Rejects, load.Compare = "", "", "", "", ""
	identity, err := json.Marshal(load)
	var checksum string
	if err == nil && s.Source != nil {
		checksum, err = s.Source.Checksum()
	}
	s.Durable = s.Source == nil || len(s.Plan.Key) == 0 || s.Plan.KeyIsComputed()
	name := fmt.Sprintf("load_%d_%016x", s.Table.OID, xxh3.HashString(string(identity)+checksum))
	s.Rows, s.Chunks = sql.Name{Schema: "difflog_staging", Name: name}, sql.Name{Schema: "difflog_staging", Name: name + "_left"}
	return err
}

// store takes the place of apply. It first finds the lines that would fail, while nothing is committed.
func (s *shelf) store(ctx context.Context, _ bool) error {
	if err := s.checkConstraints(ctx, func(string) bool { return !s.Table.HasBeforeTriggers }); err != nil {
		return err
	}
	size := int64(s.Load.CommitEvery)
	s.Count = (s.inserts + s.updates + size - 1) / size
	if _, err := s.exec(ctx, shelveSQL.Render(s)); err != nil {
		return err
	}
	return s.analyzeTemp(ctx, s.Rows.String(), s.inserts+s.updates, append(s.keyAliases(), "_chunk$", "_op$"))
}

// resume reads what the task would have worked out from what is left on the shelf.
func (s *shelf) resume(ctx context.Context) error {
	s.Logger.Info("resuming the load of " + s.Table.Label + " where an earlier run stopped")
	if err := s.stageQuery(ctx); err != nil { // for its plan
		return err
	}
	// A worker that lost its connection holds its chunk until the server notices. This run's would pass over it.
	if err := pg.Retry(ctx, s.tx, s.lockTimeout(), func() error {
		_, err := s.exec(ctx, "LOCK TABLE "+s.Chunks.String()+" IN EXCLUSIVE MODE")
		return err
	}); err != nil {
		return err
	}
	s.Delta = fmt.Sprintf("(SELECT * FROM %s WHERE _chunk$ IN (TABLE %s))", s.Rows, s.Chunks)
	s.staged = staged{}
	err := s.tx.QueryRow(ctx, leftOnShelfSQL.Render(s)).Scan(&s.Count, &s.read, &s.Chained)
	if err != nil {
		return err
	}
	if err := s.tally(ctx, s.read); err != nil {
		return err
	}
	for _, column := range s.Plan.Key {
		column.Nulls = false
	}
	return s.noteNulls(ctx, "FROM "+s.Rows.String(), func(column *rules.Column) string { return column.Alias })
}

func (s *shelf) dropSQL() string { return fmt.Sprintf("DROP TABLE IF EXISTS %s, %s", s.Rows, s.Chunks) }
