package source

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func parquetFile[Row any](rows []Row, options ...parquet.WriterOption) string {
	var out bytes.Buffer
	sourcetest.Must(parquet.Write(&out, rows, options...))
	return out.String()
}

type scalars struct {
	Small    int32            `parquet:"small,decimal(3:9)"`
	Wide     [16]byte         `parquet:"wide,decimal(2:38)"`
	Unsigned uint64           `parquet:"unsigned"`
	Day      int32            `parquet:"day,date"`
	Zoned    time.Time        `parquet:"zoned,timestamp(nanosecond)"`
	Local    int64            `parquet:"local,timestamp(millisecond:local)"`
	Old      deprecated.Int96 `parquet:"old"`
	Bytes    []byte           `parquet:"bytes"`
	ID       [16]byte         `parquet:"id,uuid"`
	Float    float64          `parquet:"float"`
	Text     *string          `parquet:"text,optional,dict"`
}

func sampleScalars() []scalars {
	return []scalars{{
		Small: -5, Wide: [16]byte{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFE}, Unsigned: math.MaxUint64, Day: -719163,
		Zoned: time.Unix(-1, 500).UTC(), Local: 1500, Old: deprecated.Int96{1000, 0, 2440589}, Bytes: []byte{0, 0xFF},
		ID: [16]byte{15: 1}, Float: math.Inf(-1), Text: new(""),
	}, {Small: 1234, Wide: [16]byte{15: 100}, Zoned: time.Unix(0, 0), Old: deprecated.Int96{2: 2440588}, Float: 1e6}}
}

func TestParquetIsExact(t *testing.T) {
	const columns = "small:numeric wide:numeric day:date zoned:timestamptz local:timestamp old:timestamptz bytes:bytea float:float8"
	expect(t, read(t, stream("f.parquet", parquetFile(sampleScalars())), spec.Reading{Decimal: ","}, columns)[1:],
		`-0.005|-368934881474191032.32|18446744073709551615|0001-12-31 BC|1969-12-31 23:59:59.0000005+00|1970-01-01 00:00:01.5|`+
			`1970-01-02 00:00:00.000001+00|\x00ff|00000000-0000-0000-0000-000000000001|-Infinity|`,
		`1.234|1.00|0|1970-01-01|1970-01-01 00:00:00+00|1970-01-01 00:00:00|1970-01-01 00:00:00+00|\x|00000000-0000-0000-0000-000000000000|1000000|NULL`)
}

type nested struct {
	Grid  [][]int32          `parquet:"grid,list" parquet-element:",list"`
	Tags  []string           `parquet:"tags"`
	Sizes map[int32]float64  `parquet:"sizes"`
	Owner *struct{ A []int } `parquet:"owner,optional"`
}

func sampleNested() []nested {
	return []nested{
		{Grid: [][]int32{{1, 2}, {3, 4}}, Tags: []string{`a"`, "NULL"}, Sizes: map[int32]float64{1: math.NaN()}, Owner: &struct{ A []int }{[]int{5}}},
		{},
	}
}

func TestParquetNestedAcrossPagesAndGroups(t *testing.T) {
	var rows []nested
	var want []string
	for range 500 {
		rows = append(rows, sampleNested()...)
		want = append(want, `{{"1","2"},{"3","4"}}|{"a\"","NULL"}|{"1":"NaN"}|{"A":[5]}`, "{}|{}|{}|NULL")
	}
	for version, codec := range map[int]compress.Codec{1: &parquet.Gzip, 2: &parquet.Lz4Raw} {
		file := parquetFile(rows, parquet.PageBufferSize(100), parquet.MaxRowsPerRowGroup(333), parquet.DataPageVersion(version), parquet.Compression(codec))
		expect(t, read(t, stream("f.parquet", file), spec.Reading{}, "grid:int4[] tags:text[] sizes:jsonb owner:jsonb")[1:], want...)
	}
}

func TestDamagedParquet(t *testing.T) {
	file := parquetFile(sampleScalars())
	runCases(t, "f.parquet", "bytes:bytea", []readCase{
		{name: "cut off", content: file[:len(file)-1], want: lines("error f.parquet: is cut off*")},
		{name: "page", content: file[:8] + "\xff\xff\xff\xff" + file[12:], want: lines("error f.parquet: *")},
	})
}

// withFirstPage rewrites the page at the start of a file of one column.
func withFirstPage(file string, damage func(header *format.PageHeader, data []byte) []byte) string {
	protocol, content := new(thrift.CompactProtocol), []byte(file)
	var header format.PageHeader
	reader := protocol.NewReaderFromBytes(content[4:])
	sourcetest.Must(thrift.NewDecoder(reader).Decode(&header))
	start := 4 + reader.BytesRead()
	end := start + int(header.CompressedPageSize)
	data := damage(&header, bytes.Clone(content[start:end]))
	header.CRC, header.CompressedPageSize = 0, int32(len(data))
	encoded, err := thrift.Marshal(protocol, &header)
	sourcetest.Must(err)
	return file[:4] + string(encoded) + string(data) + file[end:]
}

func TestADamagedParquetPageAllocatesLittle(t *testing.T) {
	type word struct {
		Text string `parquet:"text,delta"`
	}
	words := []word{{"apple"}, {"apricot"}, {"plum"}}
	files := map[string]string{
		"values": withFirstPage(parquetFile(words), func(header *format.PageHeader, data []byte) []byte {
			header.DataPageHeaderV2.V.NumValues = 1 << 25
			return data
		}),
		"suffixes": withFirstPage(parquetFile(words), func(_ *format.PageHeader, data []byte) []byte {
			header := data[:3] // the block's size and its miniblocks, which the count follows
			at := bytes.LastIndex(data, header) + len(header)
			return slices.Concat(data[:at], binary.AppendUvarint(nil, 1<<26), data[at+1:])
		}),
	}
	for _, codec := range []compress.Codec{&parquet.Snappy, &parquet.Lz4Raw, &parquet.Gzip, &parquet.Zstd, &parquet.Brotli} {
		files[codec.String()] = withFirstPage(parquetFile(words, parquet.Compression(codec), parquet.DataPageVersion(1)),
			func(header *format.PageHeader, data []byte) []byte {
				header.UncompressedPageSize = 200 << 20
				return data
			})
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) { checkInvariants(t, "f.parquet", file, spec.Reading{}, "", fuzzBytes) })
	}
	expect(t, read(t, stream("f.parquet", files["suffixes"]), spec.Reading{}, ""), "error f.parquet: is damaged: a page has more in it than it says")
}
