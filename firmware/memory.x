/* What qemu's mps2-an386 and microbit boards both have. Put your chip's figures here. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
