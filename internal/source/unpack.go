package source

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/internal/spool"
	"github.com/pgdifflog/pgdifflog/spec"
)

// content is a part as it is being unpacked.
type content struct {
	name string // for people
	path string // for the format
	in   *bufio.Reader
	// whole gives the bytes in any order. It is nil for what can only be read through.
	whole func() (*io.SectionReader, error)
	// beside opens the file with the same name and another extension, such as a DBF's memo file.
	beside  func(extension string) (raw.File, error)
	closers []func()
}

func newContent(p *part, v view) *content {
	c := &content{name: p.name, path: p.path, in: bufio.NewReader(v.reader()), whole: v.whole}
	c.beside = func(extension string) (raw.File, error) {
		for _, memo := range p.memos {
			if strings.EqualFold(path.Ext(memo.path), extension) {
				return memo.view(nil, nil).whole()
			}
		}
		return nil, os.ErrNotExist
	}
	return c
}

func (c *content) onClose(closer io.Closer) {
	c.closers = append(c.closers, func() { _ = closer.Close() }) // all were only read
}

func (c *content) close() {
	for _, closer := range slices.Backward(c.closers) {
		closer()
	}
	c.closers = nil
}

// start returns the first bytes. A failure to read them comes up again at the next read.
func (c *content) start() []byte {
	start, _ := c.in.Peek(64)
	return start
}

func (c *content) startsWith(magic string) bool { return bytes.HasPrefix(c.start(), []byte(magic)) }

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isPacked(name string) bool {
	return slices.Contains([]string{".gz", ".gzip", ".zst", ".zstd", ".zip"}, strings.ToLower(path.Ext(name)))
}

// unpack takes off compression and archives. Their first bytes name them, as a stream has no extension, and a
// browser may have unpacked what is still called .gz.
func (c *content) unpack(reading spec.Reading) (err error) {
	const deepest = 4
	member := reading.Member
	for depth := 0; err == nil; depth++ {
		promised := isPacked(c.path)
		if promised {
			c.path = withoutExtension(c.path)
		}
		switch {
		case depth > deepest:
			return errors.New("is packed too many times over")
		case c.startsWith("\x1f\x8b"):
			err = c.gunzip()
		case c.startsWith("\x28\xb5\x2f\xfd"), c.startsWith("\x50\x2a\x4d\x18"):
			err = c.unzstd()
		case (c.startsWith("PK\x03\x04") || c.startsWith("PK\x05\x06")) && (promised || member != "" || c.format(reading) != "xlsx"):
			err, member = c.unzip(member), ""
		case promised && len(c.start()) < len("PK\x03\x04"):
			return io.ErrUnexpectedEOF
		case member != "" && !isRejects(c.start()):
			return spec.Usagef("member is for a zip archive, and %s is not one", c.name)
		default:
			return nil
		}
	}
	return err
}

// become continues with unpacked bytes, which another goroutine prepares.
func (c *content) become(unpacked io.Reader) {
	c.in, c.whole = bufio.NewReader(c.ahead(unpacked)), nil
}

func (c *content) ahead(in io.Reader) io.Reader {
	ahead := readAhead(in)
	c.onClose(ahead)
	return ahead
}

func (c *content) gunzip() error {
	unpacked, err := gzip.NewReader(bufio.NewReaderSize(c.in, 128<<10))
	if err == nil {
		c.become(unpacked)
	}
	return err
}

func (c *content) unzstd() error {
	unpacked, err := zstd.NewReader(c.in, zstd.WithDecoderConcurrency(1))
	if err == nil {
		c.become(unpacked)
	}
	return err
}

// file returns the content for a format that is not read from start to end.
func (c *content) file() (raw.File, error) {
	if c.whole != nil {
		return c.whole()
	}
	return c.spooled(c.in)
}

func (c *content) spooled(in io.Reader) (raw.File, error) {
	kept, err := spool.Fill(func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	})
	if err != nil {
		return nil, err
	}
	c.onClose(kept)
	return kept, nil
}
