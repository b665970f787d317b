#include "go_asm.h"
#include "textflag.h"

// A line of a block is 64 values of 16 bits: 128 bytes, or four vectors.

// LOAD_ROWS takes eight values from the row of one board, and eight from that of the board eight lanes on.
#define LOAD_ROWS(board, X, Y) \
	MOVQ        (board*8)(SI), AX;    \
	MOVQ        (board*8+64)(SI), BX; \
	VMOVDQU     (AX)(CX*1), X;        \
	VINSERTI128 $1, (BX)(CX*1), Y, Y

#define INTERLEAVE(LOW, HIGH, a, b, low, high) \
	LOW  b, a, low; \
	HIGH b, a, high

// Each turn of the inner loop transposes eight rank pairs of sixteen boards.
// func transposeAVX2(b *block, rows *[lanes]*eval.Row)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-16
	MOVQ b+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ $(const_lanes/16), R8

boards:
	XORQ CX, CX
	MOVQ DI, DX

pairs:
	LOAD_ROWS(0, X0, Y0)
	LOAD_ROWS(1, X1, Y1)
	LOAD_ROWS(2, X2, Y2)
	LOAD_ROWS(3, X3, Y3)
	LOAD_ROWS(4, X4, Y4)
	LOAD_ROWS(5, X5, Y5)
	LOAD_ROWS(6, X6, Y6)
	LOAD_ROWS(7, X7, Y7)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y0, Y1, Y8, Y9)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y2, Y3, Y10, Y11)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y4, Y5, Y12, Y13)
	INTERLEAVE(VPUNPCKLWD, VPUNPCKHWD, Y6, Y7, Y14, Y15)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y8, Y10, Y0, Y1)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y9, Y11, Y2, Y3)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y12, Y14, Y4, Y5)
	INTERLEAVE(VPUNPCKLDQ, VPUNPCKHDQ, Y13, Y15, Y6, Y7)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y0, Y4, Y8, Y9)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y1, Y5, Y10, Y11)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y2, Y6, Y12, Y13)
	INTERLEAVE(VPUNPCKLQDQ, VPUNPCKHQDQ, Y3, Y7, Y14, Y15)
	VMOVDQU Y8, (0*128)(DX)
	VMOVDQU Y9, (1*128)(DX)
	VMOVDQU Y10, (2*128)(DX)
	VMOVDQU Y11, (3*128)(DX)
	VMOVDQU Y12, (4*128)(DX)
	VMOVDQU Y13, (5*128)(DX)
	VMOVDQU Y14, (6*128)(DX)
	VMOVDQU Y15, (7*128)(DX)
	ADDQ    $(8*128), DX
	ADDQ    $16, CX
	CMPQ    CX, $(const_firstCardLine*2)
	JLT     pairs

	ADDQ $(16*8), SI
	ADDQ $32, DI
	DECQ R8
	JNZ  boards
	VZEROUPPER
	RET

// LINE_ADDRESS points a register at one of the four lines of the combo in AX.
#define LINE_ADDRESS(line, register) \
	MOVWLZX (line*2)(R8)(AX*8), register; \
	SHLL    $7, register;                 \
	ADDQ    DI, register

// VALUE works out a hand's value on sixteen boards, keeps it on the stack, and raises the best so far.
#define VALUE(offset, best) \
	VMOVDQU offset(R11), Y4;     \
	VPMAXUW offset(R12), Y4, Y4; \
	VPMAXUW offset(R13), Y4, Y4; \
	VPMAXUW offset(R14), Y4, Y4; \
	VMOVDQU Y4, offset(BX);      \
	VPMAXUW Y4, best, best

// DROP_CLASHES turns a best value of onBoard into 0, which no hand has.
#define DROP_CLASHES(best) \
	VPCMPEQW Y15, best, Y4; \
	VPXOR    Y4, best, best

// BEST_LANES writes a bit for each of 32 boards on which the hand has the best value.
#define BEST_LANES(offset, first, second, into) \
	VPCMPEQW  offset(BX), first, Y4;       \
	VPCMPEQW  (offset+32)(BX), second, Y5; \
	VPACKSSWB Y5, Y4, Y4;                  \
	VPERMQ    $0xd8, Y4, Y4;               \
	VPMOVMSKB Y4, AX;                      \
	MOVL      AX, into(DX)(CX*8)

// The frame holds a line of values for each seat, and room to align them.
// func findWinnersAVX2(b *block, linesOf *[cards.NumCombos][4]uint16, deals []deal, seats int, winners []bestLanes)
TEXT ·findWinnersAVX2(SB), 0, $1344-72
	MOVQ     b+0(FP), DI
	MOVQ     linesOf+8(FP), R8
	MOVQ     deals_base+16(FP), SI
	MOVQ     deals_len+24(FP), R9
	MOVQ     seats+40(FP), R10
	MOVQ     winners_base+48(FP), DX
	LEAQ     63(SP), R15
	ANDQ     $-64, R15
	VPCMPEQW Y15, Y15, Y15
	TESTQ    R9, R9
	JZ       done

deal:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVQ  R15, BX
	XORQ  CX, CX

evaluate:
	MOVWLZX (SI)(CX*2), AX
	LINE_ADDRESS(0, R11)
	LINE_ADDRESS(1, R12)
	LINE_ADDRESS(2, R13)
	LINE_ADDRESS(3, R14)
	VALUE(0, Y0)
	VALUE(32, Y1)
	VALUE(64, Y2)
	VALUE(96, Y3)
	ADDQ    $128, BX
	INCQ    CX
	CMPQ    CX, R10
	JLT     evaluate

	DROP_CLASHES(Y0)
	DROP_CLASHES(Y1)
	DROP_CLASHES(Y2)
	DROP_CLASHES(Y3)
	MOVQ R15, BX
	XORQ CX, CX

compare:
	BEST_LANES(0, Y0, Y1, 0)
	BEST_LANES(64, Y2, Y3, 4)
	ADDQ $128, BX
	INCQ CX
	CMPQ CX, R10
	JLT  compare

	ADDQ $(const_MaxPlayers*2), SI
	ADDQ $(const_MaxPlayers*8), DX
	DECQ R9
	JNZ  deal

done:
	VZEROUPPER
	RET
