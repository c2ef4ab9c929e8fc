package export

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

func TestAParquetFooterStaysOutOfMemory(t *testing.T) {
	const columns, groups = 200, 400
	rows := new(selection)
	var row []byte
	for i := range columns {
		rows.columns = append(rows.columns, column{name: fmt.Sprint("c", i), typ: pgtext.Type{OID: pgtype.Int4OID}})
		row = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(row, 4), uint32(i))
	}
	liveBytes := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	layout, err := planParquet(rows, nil)
	pgtest.Must(t, err)
	out, err := os.Create(filepath.Join(t.TempDir(), "wide.parquet"))
	pgtest.Must(t, err)
	defer out.Close()
	f, err := layout.begin(out)
	pgtest.Must(t, err)
	defer f.Close()
	var early int64
	for group, b := 0, f.newBlock(); group < groups; group++ {
		pgtest.Must(t, errors.Join(b.add(pg.Rows{Data: row, Starts: []int{0}}), b.seal(), b.commit()))
		if group == 10 {
			early = liveBytes()
		} else if group == groups-1 && liveBytes()-early > 16<<20 {
			t.Errorf("%d row groups hold %d MB", groups, (liveBytes()-early)>>20)
		}
	}
	pgtest.Must(t, f.finish())
	info, err := out.Stat()
	pgtest.Must(t, err)
	written, err := parquet.OpenFile(out, info.Size())
	pgtest.Must(t, err)
	last := make([]parquet.Row, 1)
	if n, _ := written.RowGroups()[groups-1].Rows().ReadRows(last); written.NumRows() != groups || n != 1 || last[0][columns-1].Int32() != columns-1 {
		t.Errorf("the file has %d rows, and the last is %v", written.NumRows(), last)
	}
}
