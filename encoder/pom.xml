<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dataless</groupId>
    <artifactId>dataless-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>encoder</artifactId>
  <description>An ONNX sentence encoder, as an optional scoring stage.</description>

  <dependencies>
    <dependency>
      <groupId>org.dataless</groupId>
      <artifactId>classifier</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dataless</groupId>
      <artifactId>starter-model</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
