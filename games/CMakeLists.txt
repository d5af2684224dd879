add_subdirectory(drift)
