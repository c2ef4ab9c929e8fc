package filter

import (
	"bytes"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

const (
	pageBits = 12
	pageRows = 1 << pageBits
	// A cell holds an entry's number, counted from 1, under some bits of its hash that save most visits to
	// other entries.
	numberBits = 25
	numberMask = 1<<numberBits - 1

	// RowBytes is what an index spends on a row, beside its key's text.
	RowBytes = 32 + 6 + lengthSize
	// MaxBytes is where an index gives way. With the set of new keys and the buffers it stays near 1 GiB.
	MaxBytes = 750 << 20
)

// entry is one row of the table.
type entry struct {
	row xxh3.Uint128
	key uint64
	// keyEnd is where its key ends in the page's keys. The top bit says that a line with this key was staged.
	keyEnd uint32
	// line is the line that was dropped as equal to it, or zero.
	line uint32
}

const stagedBit = 1 << 31

func (e *entry) isStaged() bool { return e.keyEnd&stagedBit != 0 }

// page holds entries in pieces that are never moved, so the index needs no room to grow into.
type page struct {
	entries []entry
	keys    []byte
}

func (p *page) key(i int) []byte {
	var start uint32
	if i > 0 {
		start = p.entries[i-1].keyEnd &^ stagedBit
	}
	return p.keys[start : p.entries[i].keyEnd&^stagedBit]
}

// Index holds a hash and the key of each row of a table.
type Index struct {
	speller *Speller
	// settledFlag says that each row ends with a boolean, and can equal a line only where that is true.
	settledFlag bool
	maxBytes    int64

	mutex       sync.Mutex
	pages       []*page
	rows, bytes atomic.Int64

	cells []uint32
}

// NewIndex returns an empty index of rows in the speller's form, which gives way above maxBytes.
func NewIndex(speller *Speller, settledFlag bool, maxBytes int64) *Index {
	return &Index{speller: speller, settledFlag: settledFlag, maxBytes: maxBytes}
}

// Rows is the number of rows read so far.
func (x *Index) Rows() int64 { return x.rows.Load() }

// IsFull reports whether the table has proved too large.
func (x *Index) IsFull() bool { return x.bytes.Load() > x.maxBytes }

// Writer adds rows to an index.
type Writer struct {
	index *Index
	page  page
}

// Writer returns a Writer. Several may work at once; each must be flushed.
func (x *Index) Writer() *Writer { return &Writer{index: x} }

// Add takes a row's values as the server sends them, the key's first.
func (w *Writer) Add(row []byte) {
	speller := w.index.speller
	keySize := 0
	for range speller.keys {
		size, _ := nextValue(row[keySize:])
		keySize += size
	}
	if w.index.settledFlag && bytes.HasSuffix(row, []byte{0, 0, 0, 1, 1}) {
		row = row[:len(row)-lengthSize-1] // otherwise the flag stays, and no line hashes like it
	}
	w.page.keys = append(w.page.keys, row[:keySize]...)
	w.page.entries = append(w.page.entries,
		entry{row: speller.hashRow(row), key: speller.hashKey(row[:keySize]), keyEnd: uint32(len(w.page.keys))})
	if len(w.page.entries) == pageRows || len(w.page.keys) > MaxBytes/16 {
		w.Flush()
	}
}

// Flush hands the rows written so far to the index.
func (w *Writer) Flush() {
	if len(w.page.entries) == 0 {
		return
	}
	full := &page{entries: w.page.entries, keys: bytes.Clone(w.page.keys)}
	w.page = page{entries: make([]entry, 0, len(full.entries)), keys: w.page.keys[:0]}

	x := w.index
	x.rows.Add(int64(len(full.entries)))
	x.bytes.Add(int64(len(full.entries)*(RowBytes-lengthSize) + cap(full.keys)))
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.pages = append(x.pages, full)
}

// Seal makes the index ready for lines. It returns false where the index is of no use: the table is too large, or
// two rows have one key, which the server must judge.
func (x *Index) Seal() bool {
	if x.IsFull() || len(x.pages) >= numberMask>>pageBits {
		return false
	}
	x.cells = make([]uint32, x.Rows()*3/2+1)
	for p, page := range x.pages {
		var warm uint32
		for i := range page.entries {
			warm += x.cells[x.home(page.entries[i].key)]
		}
		keepAlive(warm)
		for i := range page.entries {
			key := page.entries[i].key
			at, twin := x.probe(key)
			if twin != 0 {
				return false
			}
			x.cells[at] = tagOf(key) | uint32(p<<pageBits+i+1)
		}
	}
	return true
}

func (x *Index) home(key uint64) int {
	at, _ := bits.Mul64(key, uint64(len(x.cells)))
	return int(at)
}

func tagOf(key uint64) uint32 { return uint32(key) &^ numberMask }

// probe returns the number of the entry with this key hash, or zero and the cell where it would go.
func (x *Index) probe(key uint64) (at int, number uint32) {
	for at = x.home(key); x.cells[at] != 0; {
		if cell := x.cells[at]; cell&^numberMask == tagOf(key) && x.entry(cell&numberMask).key == key {
			return at, cell & numberMask
		}
		if at++; at == len(x.cells) {
			at = 0
		}
	}
	return at, 0
}

func (x *Index) entry(number uint32) *entry {
	return &x.pages[(number-1)>>pageBits].entries[(number-1)%pageRows]
}

func (x *Index) key(number uint32) []byte {
	return x.pages[(number-1)>>pageBits].key(int((number - 1) % pageRows))
}

// warm touches the cells and entries that lines will need. Loads that do not wait for each other miss the cache
// together, which is several times quicker than one by one.
func (x *Index) warm(lines []spelledLine) {
	var sum uint32
	for i := range lines {
		sum += x.cells[x.home(lines[i].key)]
	}
	for i := range lines {
		if cell := x.cells[x.home(lines[i].key)]; cell != 0 {
			sum += x.entry(cell & numberMask).line
		}
	}
	keepAlive(sum)
}

// keepAlive stops the compiler from removing the loads that made its argument.
//
//go:noinline
func keepAlive(uint32) {}
