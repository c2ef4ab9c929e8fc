package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"time"
)

// archive packs a build in a folder of the archive's own name, in the format that its system opens unaided.
func archive(b *build) (file, error) {
	name := fmt.Sprintf("pgdifflog_%s_%s_%s", b.version, b.os, b.arch)
	members := []file{b.binary, b.licence, b.notices}
	for i := range members {
		members[i].name = name + "/" + members[i].name
	}
	extension, write := ".tar.gz", writeTar
	if b.os == "windows" {
		extension, write = ".zip", writeZip
	}
	var packed bytes.Buffer
	err := write(&packed, members, b.committed)
	return file{name + extension, 0o644, packed.Bytes()}, err
}

func writeTar(out io.Writer, members []file, modified time.Time) error {
	compressor := gzip.NewWriter(out)
	writer := tar.NewWriter(compressor)
	for _, member := range members {
		header := tar.Header{Name: member.name, Mode: int64(member.mode), Size: int64(len(member.content)), ModTime: modified}
		if err := writer.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := writer.Write(member.content); err != nil {
			return err
		}
	}
	return errors.Join(writer.Close(), compressor.Close())
}

func writeZip(out io.Writer, members []file, modified time.Time) error {
	writer := zip.NewWriter(out)
	for _, member := range members {
		header := zip.FileHeader{Name: member.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(member.mode)
		body, err := writer.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := body.Write(member.content); err != nil {
			return err
		}
	}
	return writer.Close()
}
