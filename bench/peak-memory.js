// Loaded ahead of a command, this ends its standard error with its peak memory in bytes.
process.on('exit', () => process.stderr.write(String(process.resourceUsage().maxRSS * 1024)));
