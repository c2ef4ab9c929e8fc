package filter

import (
	"bytes"
	"math"
)

// Sieve sorts lines into those that the server must see and those that it need not.
type Sieve struct {
	// Index is nil where no line can be dropped. The sieve then only watches for repeated keys.
	Index *Index
	// KeepLast says that of several identical lines the last stands for them all.
	KeepLast bool
	// DropUnmatched drops a line whose key no row has. It needs exact keys.
	DropUnmatched bool

	// Dropped counts the rows that a line was found equal to, and Duplicates further lines equal to those.
	Dropped, Duplicates, Unmatched int64
	// Unsure says that some key could not be spelled, Repeats that one may have come twice, and NullKeys that
	// some staged key has a NULL.
	Unsure, Repeats, NullKeys bool

	newKeys keySet
}

// Sift appends to keep the places of the lines to stage. numbers has each line's number.
func (s *Sieve) Sift(keep []int, spelled *Spelled, numbers []int64) []int {
	const stretch = 256 // as many as stay in the cache between the warming and the use
	for i := range spelled.lines {
		if s.Index != nil && i%stretch == 0 {
			s.Index.warm(spelled.lines[i:min(i+stretch, len(spelled.lines))])
		}
		if line := &spelled.lines[i]; s.stages(line, spelled.rows, numbers[i]) {
			s.NullKeys = s.NullKeys || line.keyHasNull
			keep = append(keep, i)
		}
	}
	return keep
}

func (s *Sieve) stages(line *spelledLine, rows []byte, number int64) bool {
	if !line.hasKey {
		s.Unsure = true
		return true
	}
	if s.Index != nil {
		if _, found := s.Index.probe(line.key); found != 0 {
			row := s.Index.entry(found)
			if line.hasRow && line.row == row.row && number <= math.MaxUint32 {
				s.drop(row, uint32(number))
				return false
			}
			if bytes.Equal(s.Index.key(found), rows[line.keyStart:line.keyEnd]) {
				s.Repeats = s.Repeats || row.isStaged() || row.line != 0
				row.keyEnd |= stagedBit
				return true
			}
		}
		if s.DropUnmatched && line.hasRow {
			s.Unmatched++
			return false
		}
	}
	s.Repeats = s.Repeats || !s.newKeys.add(line.key)
	return true
}

func (s *Sieve) drop(row *entry, number uint32) {
	s.Repeats = s.Repeats || row.isStaged()
	if row.line == 0 {
		s.Dropped++
		row.line = number
		return
	}
	s.Duplicates++
	if s.KeepLast {
		row.line = number
	}
}

// Matched takes the key of a row that the server has matched to a staged line, which the sieve may not have:
// another spelling of a date, or another case in citext.
func (s *Sieve) Matched(key []byte) {
	if _, found := s.Index.probe(s.Index.speller.hashKey(key)); found != 0 && bytes.Equal(s.Index.key(found), key) {
		s.Index.entry(found).keyEnd |= stagedBit
	}
}

// Listing chooses the rows to tell the server of.
type Listing struct {
	// Absent lists, with no line number, the rows that no line was found for. With Doubtful it includes those
	// whose line was staged.
	Absent, Doubtful bool
	// AllDropped lists every row whose line was dropped, with that line's number. Without it, only those whose
	// key a staged line has too are listed, so that the server can judge the duplicates.
	AllDropped bool
}

// List is the body of a binary COPY of line numbers and keys.
type List struct {
	index   *Index
	listing Listing
	page    int

	// Absent and Lines count the rows listed so far without a line number and with one.
	Absent, Lines int64
	// Nulls says, for each of the key's values, that some listed key has NULL there.
	Nulls []bool
}

// List starts a List.
func (s *Sieve) List(listing Listing) *List {
	return &List{index: s.Index, listing: listing, Nulls: make([]bool, s.Index.speller.keys)}
}

// Next appends some more rows to out. It appends nothing only at the end.
func (l *List) Next(out []byte) []byte {
	for start := len(out); l.page < len(l.index.pages) && len(out) == start; l.page++ {
		page := l.index.pages[l.page]
		for i := range page.entries {
			row := &page.entries[i]
			switch {
			case row.line != 0 && (row.isStaged() || l.listing.AllDropped):
				out = l.appendRow(out, row.line, page.key(i))
				l.Lines++
			case row.line == 0 && l.listing.Absent && (!row.isStaged() || l.listing.Doubtful):
				out = l.appendRow(out, 0, page.key(i))
				l.Absent++
			}
		}
	}
	return out
}

func (l *List) appendRow(out []byte, line uint32, key []byte) []byte {
	for i, rest := 0, key; i < len(l.Nulls); i++ {
		size, isNull := nextValue(rest)
		l.Nulls[i], rest = l.Nulls[i] || isNull, rest[size:]
	}
	return append(AppendNumbered(out, int64(line), len(l.Nulls)), key...)
}

// Unseen counts the rows for which no line has come.
func (s *Sieve) Unseen() (count int64) {
	for _, page := range s.Index.pages {
		for i := range page.entries {
			if row := &page.entries[i]; row.line == 0 && !row.isStaged() {
				count++
			}
		}
	}
	return count
}
