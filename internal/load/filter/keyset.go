package filter

// maxKeySetCells holds a keySet to 128 MiB.
const maxKeySetCells = 1 << 24

// keySet remembers key hashes, to prove that no key comes twice. A map would take three times the memory.
type keySet struct {
	cells []uint64
	count int
}

// add reports whether the key is surely new. Once the set is full, none is.
func (s *keySet) add(key uint64) bool {
	if s.count >= len(s.cells)/4*3 && !s.grow() {
		return false
	}
	key |= 1 // zero marks a free cell
	mask := uint64(len(s.cells) - 1)
	at := key >> 8 & mask
	for ; s.cells[at] != 0; at = (at + 1) & mask {
		if s.cells[at] == key {
			return false
		}
	}
	s.cells[at] = key
	s.count++
	return true
}

func (s *keySet) grow() bool {
	if len(s.cells) == maxKeySetCells {
		return false
	}
	old := s.cells
	s.cells, s.count = make([]uint64, max(1024, 2*len(old))), 0
	for _, key := range old {
		if key != 0 {
			s.add(key)
		}
	}
	return true
}
