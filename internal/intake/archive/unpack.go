package archive

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"syscall"
)

const (
	// zeroDiscount is how many zeros of a disk image count as one byte of
	// expansion. They are most of many disks, and take time but no room.
	zeroDiscount = 16
	// fileCost is the room that a file or a folder takes on disk, however small.
	fileCost       = 4096
	copyBufferSize = 256 << 10
)

// A WriteError is a failure of the destination, not of the archive.
type WriteError struct{ Err error }

func (e WriteError) Error() string { return e.Err.Error() }
func (e WriteError) Unwrap() error { return e.Err }

// An Unpacker writes out archives that cannot be read in place.
type Unpacker struct {
	// Passwords and Progress may be nil.
	Passwords Passwords
	Progress  func(done, total int64)
}

// CanUnpack reports whether head starts an archive that Unpack takes.
func CanUnpack(head []byte) bool {
	return listerOf(head) != nil || codecOf(head) != nil || hasAt(head, 0, sevenZipMagic)
}

// Unpack writes the files of the archive of that name into the empty folder
// dest. It returns what it left out, with paths relative to dest, and fails if
// that is everything. After a failure dest may hold anything.
func (o Unpacker) Unpack(ctx context.Context, name string, stored *io.SectionReader, budget *Budget, dest string) ([]Problem, error) {
	root, err := os.OpenRoot(dest)
	if err != nil {
		return nil, WriteError{err}
	}
	defer root.Close()
	u := &unpacking{
		Unpacker: o, listing: newListing("."), ctx: ctx, name: name, budget: budget,
		dest: root, folders: map[string]bool{".": true}, buffer: make([]byte, copyBufferSize),
	}
	err = u.unpack(io.NewSectionReader(&watchedReader{unpacking: u, stored: stored}, 0, stored.Size()))
	err = cmp.Or(ctx.Err(), u.failure, err)
	switch {
	case err != nil:
		return nil, err
	case u.written > 0 || len(u.Problems) == 0:
		return u.Problems, nil
	case u.Problems[0].File == ".":
		return nil, errors.New(u.Problems[0].Cause)
	default:
		return nil, fmt.Errorf("%q: %s", u.Problems[0].File, u.Problems[0].Cause)
	}
}

// An unpacking is one archive on its way into a folder.
type unpacking struct {
	Unpacker
	listing
	ctx    context.Context
	name   string
	budget *Budget

	dest    *os.Root
	folders map[string]bool
	buffer  []byte
	written int
	// failure ends the unpacking, and nothing of it is kept.
	failure error
}

// A watchedReader reports progress, and fails once the unpacking is cancelled.
type watchedReader struct {
	*unpacking
	stored *io.SectionReader
	done   int64
}

func (w *watchedReader) ReadAt(p []byte, offset int64) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.stored.ReadAt(p, offset)
	w.done += int64(n)
	if w.Progress != nil {
		w.Progress(min(w.done, w.stored.Size()), w.stored.Size())
	}
	return n, err
}

func (u *unpacking) unpack(stored *io.SectionReader) error {
	head, err := io.ReadAll(io.NewSectionReader(stored, 0, HeadSize))
	codec := codecOf(head)
	switch {
	case err != nil:
		return err
	case hasAt(head, 0, sevenZipMagic):
		return u.unpackSevenZip(stored)
	case hasAt(head, 0, zipMagic):
		return u.unpackZip(stored)
	case codec != nil:
		stream, err := codec.decode(stored)
		if err != nil {
			return err
		}
		return u.unpackStream(stream)
	case isTar(head):
		return u.unpackStream(stored)
	default:
		return u.unpackZip(stored) // it may only have lost its first bytes
	}
}

func (u *unpacking) addFolder(stored string) {
	name, ok := u.place(stored)
	if ok {
		u.lose(name, u.makeFolder(name))
	}
}

func (u *unpacking) makeFolder(name string) error {
	if u.folders[name] {
		return nil
	}
	if err := u.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	if err := u.chargeEntry(name); err != nil {
		return err
	}
	err := u.dest.MkdirAll(name, 0o750)
	u.folders[name] = err == nil
	return err
}

// chargeEntry ends an unpacking whose names alone go past the limit.
func (u *unpacking) chargeEntry(name string) error {
	u.failure = cmp.Or(u.failure, u.ctx.Err(), u.budget.spend(fileCost+int64(len(name))))
	return u.failure
}

// addFile writes a file, or says among the problems why not. It returns the
// error of writing it, after which a shared stream may be of no more use.
func (u *unpacking) addFile(stored string, m member, open func() (io.Reader, error)) error {
	if err := u.chargeEntry(stored); err != nil {
		return err
	}
	name, ok := u.placeFile(stored, m)
	switch {
	case !ok:
	case m.refusal != "":
		u.problem(name, m.refusal, EntryLost)
	case name == ManifestName:
		u.problem(name, "its name is the manifest's", AnythingLost)
	default:
		err := u.writeFile(name, m.size, open)
		u.lose(name, err)
		return err
	}
	return nil
}

func (u *unpacking) lose(name string, err error) {
	_, isWrite := errors.AsType[WriteError](err)
	switch {
	case isWrite, errors.Is(err, syscall.ENOSPC):
		u.failure = WriteError{err}
	case err != nil:
		u.problem(name, CauseOf(err), EntryLost)
	}
}

// writeFile keeps the start of a file that breaks off, but nothing that is
// wrong, may be noise or is too large. The size is 0 if it is unknown.
func (u *unpacking) writeFile(name string, size int64, open func() (io.Reader, error)) error {
	if size/zeroDiscount > u.budget.room() {
		return ErrExpansion
	}
	data, err := open()
	if err != nil {
		return err
	}
	head, readErr := io.ReadAll(io.LimitReader(data, HeadSize))
	w := &budgetWriter{unpacking: u, isDisk: IsDisk(head)}
	switch {
	case readErr != nil:
		return readErr
	case size > u.budget.room() && !w.isDisk:
		return ErrExpansion
	}
	if err := u.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	w.File, err = u.dest.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o440)
	if err != nil {
		return err
	}
	_, err = io.CopyBuffer(w, struct{ io.Reader }{io.MultiReader(bytes.NewReader(head), data)}, u.buffer)
	if closeErr := errors.Join(w.Finish(), w.File.Close()); closeErr != nil {
		return WriteError{closeErr}
	}
	if errors.Is(err, errChecksum) || errors.Is(err, errUnproven) || errors.Is(err, ErrExpansion) {
		return errors.Join(err, u.dest.Remove(name))
	}
	u.written++
	return err
}

// A budgetWriter charges what it is given to the budget.
type budgetWriter struct {
	*unpacking
	HoleWriter
	isDisk bool
}

func (w *budgetWriter) Write(p []byte) (int, error) {
	cost := int64(len(p))
	if w.isDisk && isZeros(p) {
		cost = (cost + zeroDiscount - 1) / zeroDiscount
	}
	if err := cmp.Or(w.ctx.Err(), w.budget.spend(cost)); err != nil {
		return 0, err
	}
	return w.HoleWriter.Write(p)
}
