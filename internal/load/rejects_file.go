package load

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// writeRejects reads the source once more and copies its bad lines to the rejects file.
func (t *task) writeRejects(ctx context.Context) error {
	if t.rejectedLines() == 0 || t.DryRun {
		return nil
	}
	if err := t.reopen(ctx); err != nil {
		return err
	}
	t.reader.Pick(t.picks())
	file, err := t.reader.CreateRejects(t.Load.Rejects)
	if err != nil {
		return err
	}
	defer file.Discard()
	batch := new(pgtext.Batch)
	for err == nil {
		if err = t.reader.Next(ctx, batch); err == nil {
			for _, bad := range t.badLinesOf(batch) {
				err = cmp.Or(err, file.Write(bad))
			}
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if err := keepingEarlier(t.Load.Rejects, file.Close); err != nil {
		return err
	}
	t.Logger.Warn(fmt.Sprintf("%s of %s rejected; see %s", human.Plural(t.rejectedLines(), "line"), t.sourceName(), t.Load.Rejects))
	return nil
}

func (t *task) badLinesOf(batch *pgtext.Batch) []pgtext.BadLine {
	bad := batch.Bad
	for i, line := range batch.Lines {
		if f, isRejected := t.rejected[line]; isRejected {
			bad = append(bad, t.reader.Rejected(batch, i, f.field, f.reason))
		}
	}
	slices.SortFunc(bad, func(a, b pgtext.BadLine) int { return cmp.Compare(a.Line, b.Line) })
	return bad
}

// keepingEarlier lets write replace the file at path, and keeps what was there under a name with its date, unless
// the two are the same. Nobody may have mended those lines yet.
func keepingEarlier(path string, write func() error) error {
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(earlier) == 0 {
		return write()
	}
	info, statErr := os.Stat(path)
	if err := cmp.Or(err, statErr); err != nil {
		return err
	}
	extension := filepath.Ext(path)
	kept := strings.TrimSuffix(path, extension) + info.ModTime().UTC().Format(".20060102T150405.000Z") + extension
	if err := os.WriteFile(kept, earlier, info.Mode().Perm()); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	if written, err := os.ReadFile(path); err != nil || !bytes.Equal(written, earlier) {
		return err
	}
	return os.Remove(kept)
}
