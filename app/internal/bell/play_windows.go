package bell

import (
	"context"
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"
)

func play(_ context.Context, path string) error {
	const fromFile = 0x20000 // SND_FILENAME
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	playSound := windows.NewLazySystemDLL("winmm.dll").NewProc("PlaySoundW")
	if err := playSound.Find(); err != nil {
		return err
	}
	if played, _, _ := playSound.Call(uintptr(unsafe.Pointer(name)), 0, fromFile); played == 0 {
		return errors.New("the sound could not be played")
	}
	return nil
}
