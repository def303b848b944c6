fn main() -> std::process::ExitCode {
    backlot::cli::run()
}
