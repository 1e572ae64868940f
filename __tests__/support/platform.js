/** For links, signals, shell scripts and names that Windows does not allow. */
export const unixTest = process.platform === 'win32' ? test.skip : test;
