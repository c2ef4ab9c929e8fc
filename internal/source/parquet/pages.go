package parquet

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// mostPageValues bounds what a few bytes of run-length encoding can ask for.
const mostPageValues = 1 << 25

// pages walks and unpacks the pages of one column in one row group. The library's own walk lacks Hadoop's LZ4, and
// on a damaged LZ4 page doubles its buffer without end.
type pages struct {
	file             raw.File
	offset           int64
	codec            format.CompressionCodec
	packed, unpacked []byte
}

func (p *pages) start(file raw.File, about *format.ColumnMetaData) {
	offset := about.DataPageOffset
	if about.DictionaryPageOffset > 0 && about.DictionaryPageOffset < offset {
		offset = about.DictionaryPageOffset
	}
	p.file, p.offset, p.codec = file, offset, about.Codec
}

// peek puts the next bytes in packed.
func (p *pages) peek(size int64) error {
	if p.offset < 0 || size < 0 || size > p.file.Size()-p.offset {
		return io.ErrUnexpectedEOF
	}
	p.packed = slices.Grow(p.packed[:0], int(size))[:size]
	_, err := p.file.ReadAt(p.packed, p.offset)
	return err
}

// readHeader tries more and more bytes, as a header does not say how long it is.
func (p *pages) readHeader() (format.PageHeader, error) {
	const longestHeader = 16 << 20
	for size := int64(1 << 10); ; size *= 4 {
		var header format.PageHeader
		if err := p.peek(min(size, p.file.Size()-p.offset)); err != nil {
			return header, err
		}
		length, err := decodeThrift(p.packed, &header)
		if err == nil || size >= min(longestHeader, p.file.Size()-p.offset) {
			p.offset += int64(length)
			return header, err
		}
	}
}

// next returns a page, whose data lasts until the next.
func (p *pages) next() (header format.PageHeader, data []byte, err error) {
	if header, err = p.readHeader(); err != nil {
		return header, nil, err
	}
	if err := p.readPacked(&header); err != nil {
		return header, nil, err
	}
	levels, isPacked := 0, p.codec != format.Uncompressed
	if v2 := &header.DataPageHeaderV2.V; header.Type == format.DataPageV2 { // which never packs its levels
		levels = int(v2.RepetitionLevelsByteLength + v2.DefinitionLevelsByteLength)
		isPacked = isPacked && (!v2.IsCompressed.Valid || v2.IsCompressed.V)
	}
	if data = p.packed; isPacked && len(data) > levels {
		data, err = p.unpack(levels, int(header.UncompressedPageSize))
	}
	return header, slices.Clip(data), err
}

func (p *pages) readPacked(header *format.PageHeader) error {
	size := int(header.CompressedPageSize)
	if header.UncompressedPageSize < 0 {
		return io.ErrUnexpectedEOF
	}
	if max(size, int(header.UncompressedPageSize)) > raw.MaxRecordBytes ||
		max(header.DataPageHeader.V.NumValues, header.DataPageHeaderV2.V.NumValues, header.DictionaryPageHeader.V.NumValues) > mostPageValues {
		return raw.ErrTooLong
	}
	if err := p.peek(int64(size)); err != nil {
		return err
	}
	p.offset += int64(size)
	if header.CRC != 0 && uint32(header.CRC) != crc32.ChecksumIEEE(p.packed) {
		return errors.New("a page fails its checksum")
	}
	return nil
}

// unpack takes a page's word for its size only as far as its codec could pack that much into so few bytes.
func (p *pages) unpack(levels, size int) (_ []byte, err error) {
	const lz4Ratio, zstdRatio = 256, 1 << 15 // the most that each can reach; Snappy stays below LZ4
	packed := p.packed[levels:]
	room := min(size, levels+lz4Ratio*len(packed))
	isLZ4 := p.codec == format.Lz4 || p.codec == format.Lz4Raw
	if size < levels || room < size && (isLZ4 || p.codec == format.Snappy) {
		return nil, errors.New("a page claims more bytes than it can hold")
	}
	if statedSize(p.codec, packed) > uint64(min(size-levels, zstdRatio*len(packed))) {
		return nil, errMiscounted
	}
	p.unpacked = append(slices.Grow(p.unpacked[:0], room), p.packed[:levels]...)
	values := p.unpacked[levels:room]
	if isLZ4 {
		return p.unpacked[:size], unpackLZ4(values, packed)
	}
	if values, err = parquet.LookupCompressionCodec(p.codec).Decode(values[:0], packed); err != nil {
		return nil, err
	}
	return append(p.unpacked, values...), nil // they are there already, unless the codec outgrew its room
}

// statedSize is what packed data says of its own size, which its codec will allocate.
func statedSize(codec format.CompressionCodec, packed []byte) (size uint64) {
	var frame zstd.Header
	if codec == format.Snappy {
		size, _ = binary.Uvarint(packed)
	} else if codec == format.Zstd && frame.Decode(packed) == nil {
		size = frame.FrameContentSize
	}
	return size
}

// unpackLZ4 fills dst from a bare block, or from Hadoop's frames of two lengths and a block. Writers have used
// both under one name.
func unpackLZ4(dst, packed []byte) error {
	const frameHeader = 8
	room, rest := dst, packed
	for len(rest) >= frameHeader && int(binary.BigEndian.Uint32(rest[4:])) <= len(rest)-frameHeader {
		end := frameHeader + int(binary.BigEndian.Uint32(rest[4:]))
		count, err := lz4.UncompressBlock(rest[frameHeader:end], room)
		if err != nil || count != int(binary.BigEndian.Uint32(rest)) {
			break
		}
		room, rest = room[count:], rest[end:]
	}
	if len(room) == 0 && len(rest) == 0 {
		return nil
	}
	count, err := lz4.UncompressBlock(packed, dst)
	if err == nil && count != len(dst) {
		return io.ErrUnexpectedEOF
	}
	return err
}
