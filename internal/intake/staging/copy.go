package staging

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sanctum/sanctum/internal/evidence"
	"github.com/sanctum/sanctum/internal/intake/archive"
	"github.com/sanctum/sanctum/internal/settings"
)

// Copied says what Copy did.
type Copied struct {
	Files int
	Bytes int64
	// Left are the links and devices, which are not evidence files, and the
	// archives that could not be unpacked.
	Left []evidence.Problem
	// Unpacked counts the archives and images that a folder stands in for.
	Unpacked int
}

// Copy copies a file or a folder to dest, read-only and with its times, and
// unpacks what cannot be read in place. It follows no link below source, and
// fails if any file cannot be read.
func Copy(ctx context.Context, source, dest string, with archive.Unpacker) (_ *Copied, err error) {
	source, err = settings.Resolve(source)
	if err != nil {
		return nil, err
	}
	if settings.Within(source, filepath.Dir(dest)) {
		return nil, fmt.Errorf("%s holds the cases root, so it cannot be copied into it", source)
	}
	// Beside dest, what is unpacked can be moved there.
	delivery := &Delivery{Path: source, With: with, ScratchIn: filepath.Dir(dest), ScratchPrefix: ".unpacking-"}
	defer func() { err = errors.Join(err, delivery.Close()) }()
	if err := delivery.prepareCopy(ctx); err != nil {
		return nil, err
	}
	copied := &Copied{Left: delivery.leftPacked()}
	return copied, filepath.WalkDir(source, func(path string, entry fs.DirEntry, err error) error {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		relative, err := filepath.Rel(source, path)
		if err != nil {
			return err
		}
		switch target, name := filepath.Join(dest, relative), delivery.nameOf(path); {
		case delivery.unpacked.Parts[name]:
			return nil
		case delivery.unpacked.Replaced[name]:
			return copied.take(delivery.standIn(name), target)
		case entry.IsDir():
			return os.Mkdir(target, 0o750)
		case entry.Type().IsRegular():
			size, err := copyFile(path, target)
			copied.Files, copied.Bytes = copied.Files+1, copied.Bytes+size
			return err
		default:
			copied.Left = append(copied.Left, evidence.Problem{File: path, Cause: "a link or special file, not copied"})
			return nil
		}
	})
}

// prepareCopy unpacks. It fails if the copy would be of no use, since evidence
// that is in a case cannot be added again, say with its password.
func (d *Delivery) prepareCopy(ctx context.Context) error {
	files, err := d.List(ctx)
	if err != nil {
		return err
	}
	defer files.Close()
	for _, name := range slices.Sorted(maps.Keys(d.unpacked.Failures)) {
		path := filepath.Join(d.folder, name)
		if path == d.Path || len(files.Systems) == 0 {
			return fmt.Errorf("%s: %w", path, d.unpacked.Failures[name])
		}
	}
	return nil
}

// leftPacked says why archives stayed packed, at any depth.
func (d *Delivery) leftPacked() (left []evidence.Problem) {
	for _, name := range slices.Sorted(maps.Keys(d.unpacked.Failures)) {
		failure := d.unpacked.Failures[name]
		// An image's stand-in holds its cause, and a part was read with its first file.
		if errors.As(failure, new(imageError)) || d.unpacked.Parts[name] {
			continue
		}
		left = append(left, evidence.Problem{File: filepath.Join(d.folder, name), Cause: "copied as it is: " + failure.Error()})
	}
	return left
}

// take moves an unpacked folder to dest, and counts its files.
func (c *Copied) take(folder, dest string) error {
	if err := os.Rename(folder, dest); err != nil {
		return err
	}
	c.Unpacked++
	return filepath.WalkDir(dest, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			c.Files, c.Bytes = c.Files+1, c.Bytes+info.Size()
		}
		return err
	})
}

func copyFile(source, dest string) (size int64, err error) {
	in, err := os.Open(source)
	if err != nil {
		return 0, err
	}
	defer in.Close()
	info, err := in.Stat()
	if err != nil {
		return 0, err
	}
	out, err := os.OpenFile(dest, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o440)
	if err != nil {
		return 0, err
	}
	// A change journal is mostly one hole, of many gigabytes.
	holes := &archive.HoleWriter{File: out}
	size, err = io.Copy(holes, in)
	if err := errors.Join(err, holes.Finish(), out.Sync(), out.Close()); err != nil {
		return 0, fmt.Errorf("copying %s: %w", source, err)
	}
	return size, os.Chtimes(dest, info.ModTime(), info.ModTime())
}
