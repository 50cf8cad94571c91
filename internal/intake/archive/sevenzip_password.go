package archive

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/bodgit/sevenzip"
)

// maxSevenZipDirectory bounds the list of entries, which is compressed and is loaded whole.
const maxSevenZipDirectory = 128 << 20

// A sevenZip is an opened archive. Files that were added to it later may be
// encrypted where the others are not.
type sevenZip struct {
	*sevenzip.Reader
	// encrypted has an entry for each file.
	encrypted []bool
	// locked is why the encrypted files cannot be read, or nil.
	locked error
}

// openSevenZip asks for a password only if the archive is encrypted.
func (u *unpacking) openSevenZip(stored *io.SectionReader) (sevenZip, error) {
	password, err := u.directoryPassword(stored)
	if err != nil {
		return sevenZip{}, err
	}
	z, err := u.listSevenZip(stored, password)
	if err != nil {
		return sevenZip{}, err
	}
	probe := slices.Index(z.encrypted, true)
	if probe < 0 || password != "" {
		return z, nil
	}
	password, z.locked = u.filePassword(stored, probe)
	if z.locked == nil {
		return u.listSevenZip(stored, password)
	}
	for i, f := range z.File {
		if hasData(f) && !z.encrypted[i] {
			return z, nil
		}
	}
	return sevenZip{}, z.locked
}

// directoryPassword returns "" unless the list of entries is encrypted too.
func (u *unpacking) directoryPassword(stored *io.SectionReader) (string, error) {
	try := func(password string) error {
		_, err := readSevenZipDirectory(stored, stored.Size(), password)
		return err
	}
	switch err := try(""); {
	case err == nil:
		return "", nil
	case limitIn(err) != nil:
		return "", limitIn(err)
	// One wrong key in 65,536 yields an empty list, whose error has no word of encryption.
	case involvesEncryption(err), involvesEncryption(try("another")):
		return u.choosePassword(func(password string) bool { return try(password) == nil })
	default:
		return "", fmt.Errorf("a 7z archive that is cut short, damaged or lacks a part (%s)", CauseOf(err))
	}
}

// listSevenZip finds the encrypted files, and refuses an archive whose first block is past a limit.
func (u *unpacking) listSevenZip(stored *io.SectionReader, password string) (sevenZip, error) {
	metered := &meteredReader{stored, math.MaxInt64}
	r, err := readSevenZipDirectory(metered, stored.Size(), password)
	if err != nil {
		return sevenZip{}, err
	}
	// The library shows encryption only in an error. What a wrong key yields
	// is chance, so each file is made to fail before a byte of it is read.
	metered.left = 0
	z := sevenZip{Reader: r, encrypted: make([]bool, len(r.File))}
	for i, f := range r.File {
		if err := u.ctx.Err(); err != nil {
			return sevenZip{}, err
		}
		z.encrypted[i] = involvesEncryption(readWithoutDictionary(f))
	}
	metered.left = math.MaxInt64
	if first := slices.IndexFunc(r.File, hasData); first >= 0 {
		err = limitIn(u.readStart(r.File[first], 0))
	}
	return z, err
}

// filePassword tries the passwords on the file of that index.
func (u *unpacking) filePassword(stored *io.SectionReader, probe int) (string, error) {
	reads := func(password string, size int64) bool {
		r, err := readSevenZipDirectory(stored, stored.Size(), password)
		return err == nil && u.readStart(r.File[probe], size) == nil
	}
	size := int64(probeSize)
	if reads("", size) {
		size = math.MaxInt64 // it is not compressed, so only its checksum can tell
	}
	return u.choosePassword(func(password string) bool { return reads(password, size) })
}

func readSevenZipDirectory(stored io.ReaderAt, size int64, password string) (*sevenzip.Reader, error) {
	return withCoderLimits(maxSevenZipDirectory, func() (*sevenzip.Reader, error) {
		return sevenzip.NewReaderWithPassword(stored, size, password)
	})
}

// readStart does not close the file, or the library would keep its dictionary for a later one.
func (u *unpacking) readStart(f *sevenzip.File, size int64) error {
	r, err := u.openSevenZipFile(f)
	if err == nil {
		_, err = io.Copy(io.Discard, io.LimitReader(r, size))
	}
	return err
}

func readWithoutDictionary(f *sevenzip.File) error {
	r, err := withCoderLimits(0, f.Open)
	if err == nil {
		_, err = r.Read(make([]byte, 1))
	}
	return err
}

func hasData(f *sevenzip.File) bool { return f.UncompressedSize > 0 }

func involvesEncryption(err error) bool {
	failure, ok := errors.AsType[*sevenzip.ReadError](err)
	return ok && failure.Encrypted
}

// limitIn returns the limit that caused an error, without the library's words around it, or nil.
func limitIn(err error) error {
	for _, limit := range []error{errDictionary, ErrExpansion} {
		if errors.Is(err, limit) {
			return limit
		}
	}
	return nil
}
