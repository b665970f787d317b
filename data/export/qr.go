package export

import (
	"image"
	"image/color"

	"github.com/yeqown/go-qrcode/v2"

	"trebol/data/export/internal/drawing"
)

// QRCode returns a link as a QR code, a pixel to a module, with the white border that scanners need.
func QRCode(link string) (*image.Gray, error) {
	code, err := qrcode.NewWith(link, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return nil, err
	}
	var writer qrPicture
	err = code.Save(&writer)
	return writer.picture, err
}

type qrPicture struct{ picture *image.Gray }

func (w *qrPicture) Write(matrix qrcode.Matrix) error {
	const border = 4
	side := matrix.Width() + 2*border
	w.picture = image.NewGray(image.Rect(0, 0, side, side))
	for i := range w.picture.Pix {
		w.picture.Pix[i] = 0xff
	}
	for y, row := range matrix.Bitmap() {
		for x, dark := range row {
			if dark {
				w.picture.SetGray(x+border, y+border, color.Gray{})
			}
		}
	}
	return nil
}

func (*qrPicture) Close() error { return nil }

// drawQR draws each run of dark modules as one box.
func drawQR(page *drawing.Page, code *image.Gray, box drawing.Box) {
	side := code.Bounds().Dx()
	module := box.Width / float64(side)
	for y := range side {
		for x := 0; x < side; x++ {
			start := x
			for code.GrayAt(x, y).Y == 0 { // the border ends every run
				x++
			}
			if x > start {
				run := drawing.Box{X: box.X + float64(start)*module, Y: box.Y + float64(y)*module, Width: float64(x-start) * module, Height: module}
				page.Fill(run, color.NRGBA{A: 0xff})
			}
		}
	}
}
