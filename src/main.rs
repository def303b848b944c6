fn main() -> std::process::ExitCode {
    backlot::run()
}
