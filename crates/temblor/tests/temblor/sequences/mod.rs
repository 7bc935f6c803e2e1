mod started;
